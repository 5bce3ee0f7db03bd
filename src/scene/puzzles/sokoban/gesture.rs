//! From keys, swipes, taps and drags to moves.

use super::advice::Advice;
use super::sight::Stage;
use super::{Warehouse, is_reversed, stage};
use crate::puzzle::sokoban::Routes;
use crate::scene::play::{Reply, SessionOf, Turn};
use crate::scene::prelude::*;

/// In CSS pixels: the drag that makes a first step, and each further one.
const SWIPE: (i32, i32) = (20, 70);

/// What the press in progress does if it moves.
#[derive(Clone, Copy)]
enum Drag {
    /// With where it last made a step.
    Swipe(Option<Point>),
    Carry(Cell),
    /// With where it was last.
    Pan(Point),
}

/// What the player is pointing at.
#[derive(Default)]
pub(super) struct Aim {
    /// The crate that is chosen, and where it can go.
    pub(super) chosen: Option<Routes>,
    /// Stands in for a finger, while the keys have it out.
    pub(super) cursor: Option<Cell>,
    pub(super) hover: Option<Cell>,
    /// The key of a string that says why the last choice did nothing.
    pub(super) refusal: Option<Phrase>,
    drag: Option<Drag>,
}

impl Aim {
    /// A drag goes on, since one swipe can make many steps.
    pub(super) fn clear(&mut self) {
        let drag = self.drag.filter(|drag| !matches!(drag, Drag::Carry(_)));
        *self = Self { drag, ..Self::default() };
    }

    pub(super) fn is_active(&self) -> bool {
        self.chosen.is_some() || self.cursor.is_some()
    }

    fn holds(&self, cell: Cell) -> bool {
        self.chosen.as_ref().is_some_and(|routes| routes.origin() == cell)
    }
}

impl Warehouse {
    pub(super) fn answer(&mut self, input: Input, turn: &mut Turn<Self>) -> Reply<Direction> {
        let env = turn.env;
        let stage = stage(turn.game, &env);
        self.sight.look(input, stage);
        match input {
            Input::Key(key) if key.acts() => return self.act_key(key, turn),
            Input::Key(Key::Backspace) | Input::Repeat(Key::Backspace)
                if turn.game.can_restart() =>
            {
                return Reply::TakeBack { moves: 1 };
            }
            Input::Key(key) | Input::Repeat(key) => {
                let Some(direction) = key.direction() else { return Reply::Nothing };
                let ahead = turn.game.level().floor_beside(stage.keeper, direction);
                let is_repeat = matches!(input, Input::Repeat(_));
                match self.aim.cursor {
                    Some(cursor) => self.move_cursor(cursor, direction, stage),
                    // A held key stops quietly at a wall.
                    None if ahead.is_none() && is_repeat => {}
                    None => return self.step(direction, is_repeat, turn),
                }
            }
            Input::Choose(cell) if stage.size.contains(cell) => return self.choose(cell, turn),
            Input::Hover(at) => self.aim.hover = self.cell_at(at, stage),
            Input::Press(contact) => {
                self.aim.drag = Some(self.grip(contact, turn.game, stage));
                self.aim.cursor = None;
            }
            Input::Drag(contact) => return self.drag(contact, stage, turn),
            Input::Release(contact) => return self.release(contact, stage, turn),
            Input::Cancel => (self.aim.drag, self.aim.hover) = (None, None),
            _ => {}
        }
        Reply::Nothing
    }

    /// In reverse play a step back from the crate in hand pulls it, and a step into one takes
    /// hold of it or lets go.
    fn step(
        &mut self,
        direction: Direction,
        is_repeat: bool,
        turn: &mut Turn<Self>,
    ) -> Reply<Direction> {
        let was_holding = self.held_crate(turn.game).is_some();
        if was_holding && direction == self.facing.opposite() {
            return Reply::Play(vec![self.facing]);
        }
        let has_turned = std::mem::replace(&mut self.facing, direction) != direction;
        if self.crate_to_pull(turn.game).is_none() {
            return Reply::Play(vec![direction]);
        }
        if has_turned || !is_repeat {
            self.has_let_go = was_holding && !has_turned;
            turn.sound(Sound::Select);
        }
        Reply::Nothing
    }

    pub(super) fn held_crate(&self, game: &SessionOf<Self>) -> Option<Cell> {
        self.crate_to_pull(game).filter(|_| !self.has_let_go)
    }

    /// The one that the keeper faces, in reverse play.
    fn crate_to_pull(&self, game: &SessionOf<Self>) -> Option<Cell> {
        let ahead = game.level().floor_beside(game.position().keeper(), self.facing);
        ahead.filter(|&cell| is_reversed(game) && game.position().has_crate(cell))
    }

    /// Only Space brings the cursor out, since Enter is often pressed once too many after a clear.
    fn act_key(&mut self, key: Key, turn: &mut Turn<Self>) -> Reply<Direction> {
        let keeper = turn.game.position().keeper();
        match self.aim.cursor {
            Some(cursor) => return self.choose(cursor, turn),
            None if key == Key::Space => {
                let ahead = turn.game.level().floor_beside(keeper, self.facing);
                let ahead = ahead.filter(|&cell| turn.game.position().has_crate(cell));
                let chosen = self.aim.chosen.as_ref().map(Routes::origin);
                self.aim.cursor = chosen.or(ahead).or(Some(keeper));
                turn.sound(Sound::Select);
            }
            None => {}
        }
        Reply::Nothing
    }

    fn move_cursor(&mut self, from: Cell, direction: Direction, stage: Stage) {
        let cell = stage.size.neighbour(from, direction).unwrap_or(from);
        (self.aim.cursor, self.aim.refusal) = (Some(cell), None);
        self.sight.show(cell, MOVE_MS, stage);
    }

    fn cell_at(&self, point: Point, stage: Stage) -> Option<Cell> {
        let camera = self.sight.camera(stage);
        (stage.area.contains(point) && camera.board().contains(point))
            .then(|| camera.nearest(point))
    }

    /// A finger carries only the chosen crate, so that a swipe may start anywhere else.
    fn grip(&self, contact: Contact, game: &SessionOf<Self>, stage: Stage) -> Drag {
        let is_mouse = contact.device == Device::Mouse;
        match self.cell_at(contact.at, stage).filter(|&cell| game.position().has_crate(cell)) {
            _ if contact.device == Device::RightButton => Drag::Pan(contact.at),
            Some(cell) if is_mouse || self.aim.holds(cell) => Drag::Carry(cell),
            _ if is_mouse && !self.sight.camera(stage).shows_all() => Drag::Pan(contact.at),
            _ => Drag::Swipe(None),
        }
    }

    fn drag(&mut self, contact: Contact, stage: Stage, turn: &mut Turn<Self>) -> Reply<Direction> {
        match self.aim.drag.filter(|_| contact.has_moved) {
            Some(Drag::Swipe(last)) => {
                let travel = contact.at - last.unwrap_or(contact.start);
                let enough = if last.is_some() { SWIPE.1 } else { SWIPE.0 };
                if travel.reach() >= turn.env.viewport.css(enough) {
                    self.aim.drag = Some(Drag::Swipe(Some(contact.at)));
                    return self.step(direction_of(travel), last.is_some(), turn);
                }
            }
            Some(Drag::Carry(cell)) => {
                self.aim.hover = self.cell_at(contact.at, stage);
                if !self.aim.holds(cell) && !self.pick_up(cell, turn) {
                    self.aim.drag = None;
                }
            }
            Some(Drag::Pan(last)) => {
                self.sight.pan(contact.at - last, stage);
                self.aim.drag = Some(Drag::Pan(contact.at));
            }
            None => {}
        }
        Reply::Nothing
    }

    fn release(
        &mut self,
        contact: Contact,
        stage: Stage,
        turn: &mut Turn<Self>,
    ) -> Reply<Direction> {
        let swipe = self.drag(contact, stage, turn);
        let cell = match self.aim.drag.take() {
            None | Some(Drag::Swipe(Some(_))) => return swipe,
            Some(Drag::Pan(_)) if contact.has_moved => return Reply::Nothing,
            Some(Drag::Carry(start)) if contact.has_moved => match self.aim.hover.take() {
                Some(end) if end == start => return Reply::Nothing,
                end => end,
            },
            Some(_) if contact.device == Device::RightButton => None,
            Some(_) => self.cell_at(contact.start, stage),
        };
        let Some(cell) = cell else {
            self.aim.clear();
            return Reply::Nothing;
        };
        self.choose(cell, turn)
    }

    /// A crate is chosen or let go. Any other cell is where the chosen crate goes, or the keeper.
    fn choose(&mut self, cell: Cell, turn: &mut Turn<Self>) -> Reply<Direction> {
        let (level, position) = (turn.game.level(), turn.game.position());
        self.aim.refusal = None;
        let (moves, refusal) = match self.aim.chosen.take() {
            Some(routes) if routes.origin() == cell => return self.let_go(turn),
            _ if position.has_crate(cell) => {
                self.pick_up(cell, turn);
                return Reply::Nothing;
            }
            Some(routes) => (self.haul(routes, cell, turn.game), phrase::SOKOBAN_NO_ROUTE),
            None if cell == position.keeper() => return self.let_go(turn),
            None => match level.walk(position, cell) {
                // Until the first pull, the keeper may have ended the game anywhere.
                None if is_reversed(turn.game)
                    && position.pushes() == 0
                    && level.is_inside(cell) =>
                {
                    return Reply::StartFrom(cell);
                }
                walk => (walk, phrase::SOKOBAN_NO_WALK),
            },
        };
        if moves.is_none() {
            self.refuse(refusal, turn);
        }
        moves.map_or(Reply::Nothing, Reply::Play)
    }

    fn pick_up(&mut self, cell: Cell, turn: &mut Turn<Self>) -> bool {
        let routes = turn.game.level().routes(turn.game.position(), cell);
        (self.aim.chosen, self.aim.refusal) = (routes.filter(|routes| !routes.is_empty()), None);
        match self.aim.chosen {
            Some(_) => turn.sound(Sound::Select),
            None if is_reversed(turn.game) => self.refuse(phrase::SOKOBAN_NO_PULL, turn),
            None => self.refuse(phrase::SOKOBAN_NO_PUSH, turn),
        }
        self.aim.chosen.is_some()
    }

    fn let_go(&mut self, cx: &mut Context) -> Reply<Direction> {
        self.aim.clear();
        cx.sound(Sound::Select);
        Reply::Nothing
    }

    fn refuse(&mut self, refusal: Phrase, cx: &mut Context) {
        self.aim.refusal = Some(refusal);
        cx.sound(Sound::Refuse);
    }

    /// A hinted crate goes the hint's way, since another could leave the keeper on the wrong side.
    fn haul(
        &self,
        mut routes: Routes,
        end: Cell,
        game: &SessionOf<Self>,
    ) -> Option<Vec<Direction>> {
        let pushes = match self.adviser.advice() {
            Some(Advice::WhichCrate(leg) | Advice::WhereTo(leg))
                if (leg.start(), leg.end()) == (routes.origin(), end) =>
            {
                leg.pushes().to_vec()
            }
            _ => routes.to(end)?,
        };
        game.level().moves_for(game.position(), &pushes)
    }
}

fn direction_of(travel: Point) -> Direction {
    match (travel.x.abs() > travel.y.abs(), travel.x > 0, travel.y > 0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}
