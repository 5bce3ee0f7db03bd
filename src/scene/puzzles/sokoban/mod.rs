//! Sokoban on screen.

mod advice;
mod blueprint;
mod descriptor;
mod draw;
mod gesture;
mod improve;
mod marks;
mod motion;
mod prompt;
mod sight;
mod sketch;
mod spoken;
mod world;

pub(crate) use blueprint::Blueprint;
pub(crate) use improve::Improve;

use crate::format::{self, Target};
use crate::profile::{Aid, Viewpoint};
use crate::puzzle::sokoban::{Position, Sokoban, find_par};
use crate::puzzle::work::{Job, SLICE, Units};
use crate::scene::play::{
    Board, MoveText, Panel, Pictured, Reply, SessionOf, Studied, Trail, Turn, View,
};
use crate::scene::prelude::*;
use advice::{Advice, Adviser, News};
use gesture::Aim;
use marks::LONGEST_TRAIL;
use motion::Motion;
use sight::{Sight, Stage, TILE};
use world::World;

/// The work done in the very frame of a push or a press, which may have had its slice already.
const GLANCE: Units = SLICE / 4;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    SwitchSkin,
    UndoOneMove,
    /// By so many moves.
    GoBack(usize),
    MoreHint,
    Cancel,
    /// By so many notches.
    Zoom(i32),
}

pub(crate) struct Warehouse {
    world: World,
    facing: Direction,
    /// In reverse play: the keeper faces a crate, but is not to pull it.
    has_let_go: bool,
    motion: Motion,
    aim: Aim,
    sight: Sight,
    adviser: Adviser,
}

fn stage<'a>(game: &SessionOf<Warehouse>, env: &'a Env) -> Stage<'a> {
    Stage {
        env,
        area: Warehouse::NEEDS.board(env),
        size: game.level().size(),
        keeper: game.position().keeper(),
    }
}

fn is_reversed(game: &SessionOf<Warehouse>) -> bool {
    game.level().origin().is_some()
}

impl Warehouse {
    /// Lets the adviser work, and passes on what it finds. A warning does not count as help.
    fn consult(&mut self, slice: Units, turn: &mut Turn<Self>) -> Reply<Direction> {
        let Some(news) = self.adviser.think(turn.game, slice) else { return Reply::Nothing };
        turn.sound(match news {
            News::Way => Sound::Hint,
            News::Warning | News::NoWay => Sound::Miss,
            News::NoAnswer => Sound::Refuse,
        });
        self.show_hint(turn.game, &turn.env);
        if matches!(news, News::Way | News::NoWay) {
            Reply::Assist(Vec::new())
        } else {
            Reply::Nothing
        }
    }

    fn show_hint(&mut self, game: &SessionOf<Self>, env: &Env) {
        let cell = match self.adviser.advice() {
            Some(Advice::WhichCrate(leg)) => leg.start(),
            Some(Advice::WhereTo(leg)) => leg.end(),
            _ => return,
        };
        self.sight.show(cell, 2 * MOVE_MS, stage(game, env));
    }
}

impl Board for Warehouse {
    type Puzzle = Sokoban;
    type Action = Action;

    const DESCRIPTOR: &Descriptor = &descriptor::DESCRIPTOR;
    const NEEDS: Needs =
        Needs { status: 2 * ROW, tray: Tray::WithOffer, has_tall_tools: true, zooms: true };
    const REPLAY_STEP_MS: u64 = 160;
    const MOVE_TEXT: Option<MoveText<Sokoban>> = Some(MoveText {
        write_level,
        write_moves: format::lurd,
        read_moves: format::pasted_moves,
        solutions: Entry::solutions,
    });
    const STUDIED: Option<Studied<Sokoban>> = Some(Studied {
        snapshots: Route::Snapshots,
        improve: Route::Improve,
        first_origin: Sokoban::first_origin,
        join: Sokoban::join,
        find_par: |level, known| Job::new(|meter| find_par(level, known, meter)),
    });

    fn new(level: &Sokoban) -> Self {
        let world = World::of(level);
        let (motion, aim, sight, adviser) = Default::default();
        Self { world, facing: Direction::Down, has_let_go: false, motion, aim, sight, adviser }
    }

    fn tune(&self) -> Tune {
        self.world.tune
    }

    fn viewpoint(&self) -> Viewpoint {
        Viewpoint { tool: 0, lens: self.sight.to_saved() }
    }

    fn look_from(&mut self, viewpoint: Viewpoint) {
        self.sight = Sight::from_saved(viewpoint.lens);
    }

    fn draw(&self, canvas: &mut Canvas, game: &SessionOf<Self>, view: &View) {
        let camera = self.sight.camera(stage(game, view.env));
        self.draw_warehouse(canvas, game, &camera, view);
        if view.is_live {
            self.draw_marks(canvas, game, &camera, view);
        }
    }

    fn trace(
        &self,
        canvas: &mut Canvas,
        game: &SessionOf<Self>,
        view: &View,
        moves: &[Direction],
        trail: Trail,
    ) {
        let (level, position) = (game.level(), game.position());
        let mut moves = &moves[..moves.len().min(LONGEST_TRAIL)];
        // A better way may go on to the win, but it is told by what it does with one crate.
        let pushes = level.pushes_among(position, moves);
        let mut pairs = pushes.iter().zip(pushes.iter().skip(1));
        let last = pairs.find(|(one, next)| next.0 != one.0 + 1).map(|(one, _)| one.0);
        if let Some(last) = last.filter(|_| trail == Trail::Solid) {
            moves = &moves[..=last];
        }
        let start = self.sight.camera(stage(game, view.env)).place_of(position.keeper());
        marks::draw_walk(canvas, start, moves, trail);
    }

    fn spoken<'a>(&'a self, game: &'a SessionOf<Self>, language: Language) -> Box<dyn Spoken + 'a> {
        Box::new(spoken::Words { board: self, game, language })
    }

    fn tell_moves(_: &SessionOf<Self>, moves: &[Direction], language: Language) -> String {
        spoken::tell_steps(&moves[..moves.len().min(LONGEST_TRAIL)], language)
    }

    fn panel(&self, game: &SessionOf<Self>, view: &View) -> Panel<Action> {
        let (env, position) = (view.env, game.position());
        let zoom = |notches, label, icon, letter| {
            let can_zoom = self.sight.can_zoom(notches, stage(game, env));
            button(Action::Zoom(notches), label, icon).letter(letter).enabled(can_zoom)
        };
        let tray = [
            button(Action::UndoOneMove, phrase::UNDO_ONE_MOVE, icon::STEP_BACK)
                .letter('X')
                .enabled(game.can_restart()),
            zoom(-1, phrase::SOKOBAN_ZOOM_OUT, icon::ZOOM_OUT, '-'),
            zoom(1, phrase::SOKOBAN_ZOOM_IN, icon::ZOOM_IN, '+'),
        ];
        let skin =
            if view.profile.settings().text_skin { phrase::USE_TILES } else { phrase::USE_TEXT };
        Panel {
            title: Some(env.language.fill(phrase::STAGE_OF, &[&1, &1])),
            tallies: vec![
                (icon::STEPS, position.moves().to_string()),
                (icon::PUSH, position.pushes().to_string()),
            ],
            offer: self.answer_to_prompt(),
            tray: tray.map(Button::unlabelled).into(),
            menu: vec![button(Action::SwitchSkin, skin, icon::SKIN)],
            ..Panel::new(env.language.get(phrase::SOKOBAN), self.prompt(game, view))
        }
    }

    fn look(&mut self, input: Input, turn: &Turn<Self>) {
        self.sight.look(input, stage(turn.game, &turn.env));
    }

    fn input(&mut self, input: Input, turn: &mut Turn<Self>) -> Reply<Direction> {
        self.answer(input, turn)
    }

    fn act(&mut self, action: Action, turn: &mut Turn<Self>) -> Reply<Direction> {
        match action {
            Action::UndoOneMove => return Reply::TakeBack { moves: 1 },
            Action::GoBack(moves) => return Reply::TakeBack { moves },
            Action::MoreHint => return self.hint(turn),
            Action::Cancel if self.aim.is_active() => self.aim.clear(),
            Action::Cancel => self.adviser.cancel(),
            Action::Zoom(notches) => self.sight.zoom(notches, stage(turn.game, &turn.env)),
            Action::SwitchSkin => {
                turn.profile.change_settings(|settings| settings.text_skin = !settings.text_skin);
            }
        }
        Reply::Nothing
    }

    /// Each press goes one stage further, and the last does what the hint says.
    fn hint(&mut self, turn: &mut Turn<Self>) -> Reply<Direction> {
        self.aim.clear();
        match self.adviser.advice() {
            Some(Advice::WhereTo(leg)) => {
                let moves = turn.game.level().moves_for(turn.game.position(), leg.pushes());
                Reply::Assist(moves.unwrap_or_default())
            }
            Some(Advice::Lost { moves_back, .. }) => Reply::TakeBack { moves: moves_back },
            _ => {
                self.adviser.ask(turn.game);
                self.show_hint(turn.game, &turn.env);
                self.consult(GLANCE, turn)
            }
        }
    }

    fn think(&mut self, turn: &mut Turn<Self>) -> Reply<Direction> {
        let warns = turn.profile.settings().aids.is_on(Aid::DeadEnds);
        self.adviser.set_warnings(warns && !is_reversed(turn.game));
        self.consult(SLICE, turn)
    }

    fn changed(&mut self, before: &Position, moves: &[Direction], turn: &mut Turn<Self>) {
        let (level, env) = (turn.game.level(), turn.env);
        self.aim.clear();
        self.has_let_go = false;
        self.motion = Motion::new(level, before, moves, &env);
        let until_now = Stage { keeper: before.keeper(), ..stage(turn.game, &env) };
        self.sight.show(turn.game.position().keeper(), self.motion.ms, until_now);
        if let Some(&last) = moves.last() {
            self.facing = last;
            turn.sound(match self.motion.last_push {
                Some(push) if level.square(push.to).has_goal() => Sound::Goal,
                Some(_) => Sound::Push,
                None => Sound::Step,
            });
        }
        if turn.game.is_won() {
            self.adviser = Adviser::default();
        } else if self.adviser.follow(turn.game) {
            // Moving a crate ends any search for a hint, so there is no reply to pass on.
            self.consult(GLANCE, turn);
        }
    }

    fn is_busy(&self, env: &Env) -> bool {
        self.motion.is_running(env) || self.sight.is_gliding(env) || self.adviser.is_busy()
    }
}

impl Pictured for Warehouse {
    fn picture(&self, canvas: &mut Canvas, game: &SessionOf<Self>, view: &View) {
        let (level, size) = (game.level(), game.level().size());
        let fitting = Zoom::fitting(view.area, size.width.into(), size.height.into()).scale;
        if fitting < TILE {
            return sketch::thumbnail(canvas, level, game.position(), &self.world, view.area);
        }
        let side = fitting / TILE * TILE;
        let sides = Sides { least: side, most: side, step: 1 };
        let camera = Camera::new(view.area, size, sides, Lens::default());
        self.draw_warehouse(canvas, game, &camera, view);
    }
}

fn write_level(entry: &Entry) -> String {
    let bare = Entry { saved: None, ..entry.clone() };
    format::write(Target::Xsb, None, &[bare]).unwrap_or_else(|_| format::code::write(&entry.level))
}
