//! Looking for a shorter version of the player's solution, and showing where it is shorter.

mod search;
mod view;

use super::{Warehouse, stage};
use crate::format::lurd;
use crate::puzzle::sokoban::{Objective, Saving, Sokoban};
use crate::scene::play::{Board, Control, Replay};
use crate::scene::prelude::*;
use search::{Search, Status};

pub(crate) struct Improve {
    code: String,
    board: Warehouse,
    /// Stands where the saving on show begins.
    game: Session<Sokoban>,
    /// `None` until the player has chosen what to lower.
    search: Option<Search>,
    /// An index into the savings.
    shown: usize,
    replay: Option<Replay<Warehouse>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Back,
    Lower(Objective),
    Stop,
    GoOn,
    PreviousSaving,
    NextSaving,
    Watch,
    Control(Control),
    CloseReplay,
    Copy,
}

impl Improve {
    pub(crate) fn new(level: Sokoban) -> Self {
        let (code, board) = (level.code(), Warehouse::new(&level));
        Self { code, board, game: Session::new(level), search: None, shown: 0, replay: None }
    }

    fn saving(&self) -> Option<(&Search, &Saving)> {
        let search = self.search.as_ref()?;
        Some((search, search.savings.get(self.shown)?))
    }

    fn is_searching(&self) -> bool {
        self.replay.is_none()
            && self.search.as_ref().is_some_and(|it| it.status == Status::Searching)
    }

    fn begin(&mut self, objective: Objective, cx: &Context) {
        let (level, profile) = (self.game.level(), &cx.profile);
        let own = match objective {
            Objective::FewestPushes => profile.fewest_pushes(level),
            _ => profile.solution(level),
        };
        let earlier = profile.study(&self.code).improved(level);
        self.search = own.map(|own| Search::new(level, own, earlier, objective));
        self.show(0, &cx.env);
    }

    fn show(&mut self, index: usize, env: &Env) {
        let count = self.search.as_ref().map_or(0, |search| search.savings.len());
        self.shown = index.min(count.saturating_sub(1));
        let mut game = Session::new(self.game.level().clone());
        if let Some((search, saving)) = self.saving() {
            // A saving at the very start has no moves before it, which a session refuses.
            let _ = game.play(&search.own.moves[..saving.old.start]);
        }
        self.game = game;
        self.board.sight.show(self.game.position().keeper(), MOVE_MS, stage(&self.game, env));
    }

    /// From where the saving on show begins.
    fn watch(&self, env: &Env) -> Option<Replay<Warehouse>> {
        let (search, saving) = self.saving()?;
        let mut shown = Session::rewound(self.game.level().clone(), &search.best.moves).ok()?;
        shown.seek(saving.new.start);
        Some(Replay::new(shown, phrase::IMPROVED_STEP, env))
    }
}

impl Screen for Improve {
    type Action = Action;

    const HAS_BOARD: bool = true;

    fn view(&self, ui: &mut Ui<Action>, profile: &Profile) {
        self.draw(ui, profile);
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match action {
            Action::Back => return Transition::Back,
            Action::Lower(objective) => self.begin(objective, cx),
            Action::Stop => self.search.iter_mut().for_each(|it| it.status = Status::Paused),
            Action::GoOn => self.search.iter_mut().for_each(Search::go_on),
            Action::PreviousSaving => self.show(self.shown.saturating_sub(1), &cx.env),
            Action::NextSaving => self.show(self.shown + 1, &cx.env),
            Action::Watch => self.replay = self.watch(&cx.env),
            Action::Control(control) => {
                self.replay.iter_mut().for_each(|it| it.control(control, cx))
            }
            Action::CloseReplay => self.replay = None,
            Action::Copy => {
                let text = self.search.as_ref().map(|it| lurd(self.game.level(), &it.best.moves));
                text.into_iter().for_each(|text| cx.ask(Request::Copy(text)));
            }
        }
        Transition::Stay
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        match (&mut self.replay, input) {
            (_, Input::Copy) => drop(self.act(Action::Copy, cx)),
            (Some(replay), _) => replay.input(input, cx),
            (None, _) => self.board.sight.look(input, stage(&self.game, &cx.env)),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.replay.iter_mut().for_each(|replay| replay.tick(cx));
        let (level, is_searching) = (self.game.level(), self.is_searching());
        let Some(search) = self.search.as_mut().filter(|_| is_searching) else { return };
        let is_better = search.advance(level);
        if search.status != Status::Searching {
            cx.sound(Sound::Hint);
        }
        if is_better {
            let moves = &search.best.moves;
            cx.profile.change_study(&self.code, |study| study.add_improved(level, moves));
            self.show(self.shown, &cx.env);
        }
    }

    fn is_busy(&self, env: &Env) -> bool {
        match &self.replay {
            Some(replay) => replay.is_busy(env),
            None => self.is_searching() || self.board.is_busy(env),
        }
    }
}
