//! Stamp with no clock, with undo and with hints.

use std::convert::Infallible;

use super::descriptor::{DESCRIPTOR, practice};
use super::desk::{Desk, size_of};
use super::draw::Setting;
use super::layout::Layout;
use super::spoken::{Words, tell_place};
use crate::puzzle::stamp::{Fewest, Place, Position, Stamp};
use crate::scene::play::{
    Adviser, Board, Dealt, Panel, Pictured, Reply, SessionOf, Trail, Turn, View,
};
use crate::scene::prelude::*;

pub(crate) struct Practice {
    desk: Desk,
    adviser: Adviser<Stamp>,
    /// The end of a solution, as far down as hints have lifted it.
    lifted: Vec<Place>,
}

impl Practice {
    /// Each hint lifts one more print, until it comes to the one that goes next.
    fn pass_on(&mut self, reply: Reply<Place>, turn: &mut Turn<Self>) -> Reply<Place> {
        if let (Reply::Assist(_), Some(plan)) = (&reply, self.adviser.plan()) {
            let pairs = plan.iter().rev().zip(self.lifted.iter().rev());
            let known = pairs.take_while(|(planned, lifted)| planned == lifted).count();
            self.lifted = plan[plan.len().saturating_sub(known + 1)..].to_vec();
            if let Some(&next) = plan.first().filter(|_| plan == self.lifted) {
                self.desk.move_frame(next, turn);
            }
        }
        reply
    }

    fn prompt(&self, game: &SessionOf<Self>, view: &View) -> String {
        let level = game.level();
        let said = match (level.fewest(), self.adviser.plan()) {
            (Fewest::Impossible, _) => phrase::CANNOT_BE_WON,
            (Fewest::Unproven, _) => phrase::STAMP_UNPROVEN,
            (_, Some(plan)) if plan == self.lifted => phrase::STAMP_HINT,
            (Fewest::Exactly(stamps), Some(_)) => {
                let said = if self.lifted.len() == 1 {
                    phrase::STAMP_HINT_LAST
                } else {
                    phrase::STAMP_HINT_UNDER
                };
                return view
                    .env
                    .language
                    .fill(said, &[&(usize::from(stamps) + 1 - self.lifted.len())]);
            }
            _ if game.position().stamps_left == 0 => phrase::STAMP_MISSED,
            _ if level.print(self.desk.frame).is_none() => phrase::STAMP_OVERHANGS,
            _ if level.dies().len() > 1 => return view.lesson_or(phrase::STAMP_RACK_BY_INPUT),
            _ => return view.lesson_or(phrase::STAMP_BY_INPUT),
        };
        view.env.language.get(said).to_owned()
    }
}

impl Board for Practice {
    type Puzzle = Stamp;
    type Action = Infallible;

    const DESCRIPTOR: &Descriptor = &DESCRIPTOR;
    const NEEDS: Needs =
        Needs { status: ROW, tray: Tray::None, has_tall_tools: true, zooms: false };
    const REPLAY_STEP_MS: u64 = 600;
    const DEALT: Option<Dealt<Stamp>> =
        Some(|level, cx| practice(level.fewest_stamps().unwrap_or(0), cx));

    fn new(level: &Stamp) -> Self {
        Self { desk: Desk::new(level), adviser: Adviser::default(), lifted: Vec::new() }
    }

    fn draw(&self, canvas: &mut Canvas, game: &SessionOf<Self>, view: &View) {
        let (plan, is_spent) = (self.adviser.plan(), game.position().stamps_left == 0);
        let setting = Setting {
            level: game.level(),
            position: *game.position(),
            shows_frame: view.is_live && !is_spent,
            shows_misses: view.is_live && is_spent,
            lifted: if plan.is_some() { &self.lifted } else { &[] },
            is_due: plan.as_ref() == Some(&self.lifted),
        };
        self.desk.draw(canvas, &setting, view.area, view.env);
    }

    fn trace(
        &self,
        canvas: &mut Canvas,
        game: &SessionOf<Self>,
        view: &View,
        moves: &[Place],
        trail: Trail,
    ) {
        let (level, Some(&place)) = (game.level(), moves.first()) else { return };
        let board = Layout::new(level, view.area, view.env).board;
        trail.ring(canvas, board.place(place.corner, size_of(level, place)), 2 * board.unit());
    }

    fn spoken<'a>(&'a self, game: &'a SessionOf<Self>, language: Language) -> Box<dyn Spoken + 'a> {
        let lit = self.adviser.plan().and(self.lifted.first().copied());
        let (level, position, frame) = (game.level(), *game.position(), self.desk.frame);
        Box::new(Words { level, position, frame, lit, language })
    }

    fn tell_moves(game: &SessionOf<Self>, moves: &[Place], language: Language) -> String {
        moves.first().map_or_else(String::new, |&place| tell_place(game.level(), place, language))
    }

    fn panel(&self, game: &SessionOf<Self>, view: &View) -> Panel<Infallible> {
        let language = view.env.language;
        let advice =
            self.adviser.message(language).filter(|_| game.level().fewest_stamps().is_some());
        Panel {
            title: Some(language.get(phrase::PRACTICE).to_owned()),
            caption: super::draw::poured_caption(game.level(), *game.position(), view.env),
            hint_goes_on: self.adviser.plan().is_some_and(|plan| plan != self.lifted),
            ..Panel::new(
                language.get(phrase::STAMP),
                advice.unwrap_or_else(|| self.prompt(game, view)),
            )
        }
    }

    fn input(&mut self, input: Input, turn: &mut Turn<Self>) -> Reply<Place> {
        let level = turn.game.level();
        let gesture = self.desk.interpret(input, level, Self::NEEDS.board(&turn.env), &turn.env);
        let place = gesture.and_then(|gesture| self.desk.perform(gesture, level, turn));
        Reply::Play(place.into_iter().collect())
    }

    fn act(&mut self, action: Infallible, _: &mut Turn<Self>) -> Reply<Place> {
        match action {}
    }

    fn hint(&mut self, turn: &mut Turn<Self>) -> Reply<Place> {
        let reply = self.adviser.ask(turn.game, turn);
        self.pass_on(reply, turn)
    }

    fn think(&mut self, turn: &mut Turn<Self>) -> Reply<Place> {
        let reply = self.adviser.think(turn.game, false, turn);
        self.pass_on(reply, turn)
    }

    fn changed(&mut self, _: &Position, moves: &[Place], turn: &mut Turn<Self>) {
        self.adviser.follow(turn.game);
        if let &[place] = moves {
            self.desk.thump(place, turn);
            if turn.game.position().stamps_left == 0 && !turn.game.is_won() {
                turn.sound(Sound::Miss);
            }
        }
    }

    fn is_busy(&self, env: &Env) -> bool {
        self.desk.is_busy(env) || self.adviser.is_busy()
    }
}

impl Pictured for Practice {
    fn picture(&self, canvas: &mut Canvas, game: &SessionOf<Self>, view: &View) {
        self.desk.draw_alone(canvas, game.level(), game.position().board, view.area, view.env);
    }
}
