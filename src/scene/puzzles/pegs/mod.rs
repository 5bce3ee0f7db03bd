//! Pegs on screen: choosing and moving pegs, hints, warnings and giving up.

mod descriptor;
mod draw;
mod layout;
mod prompt;
mod spoken;
mod wood;
mod workshop;

pub(crate) use workshop::Workshop;

use crate::profile::Aid;
use crate::puzzle::inquest::{Inquest, Standing};
use crate::puzzle::pegs::{Deal, Hole, Loss, Move, Pegs, Position};
use crate::puzzle::work::{Job, SLICE, Units};
use crate::scene::play::{
    Adviser, Board, Dealt, Panel, Pictured, Ranked, Reply, SessionOf, Trail, Turn, View,
};
use crate::scene::prelude::*;
use layout::Layout;

const FLIGHT_MS: u64 = 160;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    GiveUp,
    GoBack,
    Cancel,
}

/// A move being shown, with the position that it was made from.
struct Flight {
    played: Move,
    before: Position,
    tween: Tween,
}

/// Why a lost position is lost.
#[derive(Default)]
enum Reason {
    #[default]
    Unsought,
    Sought(Job<'static, Option<Loss>>),
    Found(Option<Loss>),
}

pub(crate) struct PegBoard {
    layout: Layout,
    /// Of a deal of the original game, and `Some(None)` if that cannot be won.
    grade: Option<Option<Difficulty>>,
    /// The first removals that can win, which only an easy deal shows.
    openings: Vec<Hole>,
    cursor: Hole,
    selected: Option<Hole>,
    /// The press in progress is the one that selected the peg, so its release must not let go.
    is_newly_selected: bool,
    /// Where the selected peg is being dragged, in physical pixels.
    carried: Option<Point>,
    /// The last thing tried was a jump over the peg's own colour.
    has_met_own_colour: bool,
    adviser: Adviser<Pegs>,
    reason: Reason,
    /// Looks for a solution from the start, for a player who gives up.
    demonstration: Inquest<Pegs>,
    flight: Option<Flight>,
}

impl PegBoard {
    fn advised(&self) -> Option<Move> {
        self.adviser.plan()?.first().copied()
    }

    fn loss(&self) -> Option<&Loss> {
        let Reason::Found(loss) = &self.reason else { return None };
        loss.as_ref().filter(|_| self.adviser.is_lost())
    }

    fn is_unsolvable(&self) -> bool {
        self.grade == Some(None) || self.demonstration.standing() == Standing::Unsolvable
    }

    /// The player points at a hole, by a tap or with the cursor.
    fn choose(&mut self, hole: Hole, turn: &mut Turn<Self>) -> Reply<Move> {
        let (level, position) = (turn.game.level(), turn.game.position());
        (self.cursor, self.has_met_own_colour) = (hole, false);
        match (self.selected, position.peg(hole)) {
            _ if level.is_full(position) => return Reply::Play(vec![Move::Remove(hole)]),
            (_, Some(_)) => {
                self.selected = (self.selected != Some(hole)).then_some(hole);
                turn.sound(Sound::Select);
            }
            (Some(from), None) => {
                // A jump that is played clears this again.
                let over = level.board().between(from, hole);
                self.has_met_own_colour = over.is_some_and(|over| position.peg(over).is_some());
                return Reply::Play(vec![Move::Jump { from, to: hole }]);
            }
            (None, None) => match turn.game.moves().last() {
                // A chain goes on with no new choice, except in a deal, where that would save time.
                Some(&Move::Jump { to: from, .. }) if self.grade.is_none() => {
                    return Reply::Play(vec![Move::Jump { from, to: hole }]);
                }
                _ => turn.sound(Sound::Refuse),
            },
        }
        Reply::Nothing
    }

    fn release(
        &mut self,
        contact: Contact,
        hole: Option<Hole>,
        turn: &mut Turn<Self>,
    ) -> Reply<Move> {
        let was_carried = self.carried.take().is_some();
        let is_tap = !self.is_newly_selected && !contact.has_moved;
        let is_meant = |&hole: &Hole| {
            was_carried && turn.game.position().peg(hole).is_none()
                || is_tap && self.selected == Some(hole)
        };
        hole.filter(is_meant).map_or(Reply::Nothing, |hole| self.choose(hole, turn))
    }

    /// Takes up the peg that a new hint is about.
    fn pass_on(&mut self, reply: Reply<Move>) -> Reply<Move> {
        if let Reply::Assist(_) = reply {
            self.has_met_own_colour = false;
            (self.selected, self.cursor) = match self.advised() {
                Some(Move::Jump { from, to }) => (Some(from), to),
                Some(Move::Remove(hole)) => (None, hole),
                None => (None, self.cursor),
            };
        }
        reply
    }

    fn demonstrate(&mut self) -> Reply<Move> {
        self.demonstration.advance(SLICE, Units::MAX);
        let Standing::Winning(moves) = self.demonstration.standing() else { return Reply::Nothing };
        Reply::Demonstrate(moves)
    }

    fn seek_reason(&mut self, game: &SessionOf<Self>) {
        if let Reason::Unsought = self.reason {
            let (level, position) = (game.level().clone(), *game.position());
            self.reason =
                Reason::Sought(Job::new(async move |meter| level.loss(position, &meter).await));
        }
        if let Reason::Sought(job) = &mut self.reason
            && let Some(loss) = job.advance(SLICE / 2)
        {
            self.reason = Reason::Found(loss);
        }
    }
}

impl Board for PegBoard {
    type Puzzle = Pegs;
    type Action = Action;

    const DESCRIPTOR: &Descriptor = &descriptor::DESCRIPTOR;
    const NEEDS: Needs =
        Needs { status: 2 * ROW, tray: Tray::WithOffer, has_tall_tools: true, zooms: false };
    const REPLAY_STEP_MS: u64 = 650;
    const RANKED: Option<Ranked<Pegs>> = Some(Ranked {
        is_timed: |level| level.as_deal().is_some(),
        enter: |game, cx| cx.profile.rank_pegs(&cx.player_name(), game),
    });
    const DEALT: Option<Dealt<Pegs>> =
        Some(|level, cx| descriptor::ranked_deal(level.as_deal().and_then(Deal::difficulty), cx));

    fn new(level: &Pegs) -> Self {
        let (board, deal) = (level.board(), level.as_deal());
        let easy = deal.filter(|deal| deal.difficulty() == Some(Difficulty::Easy));
        Self {
            layout: Layout::new(board),
            grade: deal.map(Deal::difficulty),
            openings: easy.map(Deal::winning_first_holes).unwrap_or_default(),
            cursor: board.goal().unwrap_or_default(),
            selected: None,
            is_newly_selected: false,
            carried: None,
            has_met_own_colour: false,
            adviser: Adviser::default(),
            reason: Reason::default(),
            demonstration: Inquest::default(),
            flight: None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, game: &SessionOf<Self>, view: &View) {
        let draw =
            |canvas: &mut Canvas| self.draw_board(canvas, game.level(), game.position(), view);
        self.layout.draw_in(canvas, view.area, draw);
    }

    fn trace(
        &self,
        canvas: &mut Canvas,
        _: &SessionOf<Self>,
        view: &View,
        moves: &[Move],
        trail: Trail,
    ) {
        let top = |hole| self.layout.centre_of(hole).shifted(0, -5);
        self.layout.draw_in(canvas, view.area, |canvas| match moves.first() {
            Some(&Move::Jump { from, to }) => trail.draw(canvas, &[top(from), top(to)], 2),
            Some(&Move::Remove(hole)) => {
                trail.ring(canvas, Rect::at(top(hole), 0, 0).centred(22, 24), 2);
            }
            None => {}
        });
    }

    fn spoken<'a>(&'a self, game: &'a SessionOf<Self>, language: Language) -> Box<dyn Spoken + 'a> {
        Box::new(spoken::Words { board: self, game, language })
    }

    fn tell_moves(game: &SessionOf<Self>, moves: &[Move], language: Language) -> String {
        moves.first().map_or_else(String::new, |&it| spoken::tell_move(game.level(), it, language))
    }

    fn panel(&self, game: &SessionOf<Self>, view: &View) -> Panel<Action> {
        let give_up = button(Action::GiveUp, phrase::GIVE_UP, icon::FLAG).letter('G');
        let give_up = give_up.enabled(!self.is_unsolvable());
        let subtitle = self.grade.flatten().map_or("", |it| view.env.language.get(it.name()));
        Panel {
            tallies: vec![(icon::PEG, game.position().peg_count().to_string())],
            offer: self.answer_to_prompt(),
            hint_goes_on: self.advised().is_some(),
            tray: vec![give_up.clone()],
            menu: vec![give_up],
            ..Panel::new(subtitle, self.prompt(game, view))
        }
    }

    fn input(&mut self, input: Input, turn: &mut Turn<Self>) -> Reply<Move> {
        let area = Self::NEEDS.board(&turn.env);
        let under = |point| self.layout.hole_at(self.layout.local(point, area));
        match input {
            Input::Key(key) if key.acts() => return self.choose(self.cursor, turn),
            Input::Key(key) | Input::Repeat(key) => {
                if let Some(hole) =
                    key.direction().and_then(|way| self.layout.beside(self.cursor, way))
                {
                    self.cursor = hole;
                    turn.sound(Sound::Select);
                }
            }
            Input::Choose(Cell { column, row }) => {
                let hole = turn.game.level().board().hole_at(column.into(), row.into());
                return hole.map_or(Reply::Nothing, |hole| self.choose(hole, turn));
            }
            Input::Press(contact) => {
                self.is_newly_selected = under(contact.at) != self.selected;
                match under(contact.at) {
                    Some(hole) if self.is_newly_selected => return self.choose(hole, turn),
                    Some(_) => {}
                    None => self.selected = None,
                }
            }
            Input::Drag(contact) => {
                let is_on_selected =
                    self.selected.is_some() && under(contact.start) == self.selected;
                self.carried = (is_on_selected && contact.has_moved).then_some(contact.at);
            }
            Input::Release(contact) => return self.release(contact, under(contact.at), turn),
            Input::Cancel => self.carried = None,
            _ => {}
        }
        Reply::Nothing
    }

    fn act(&mut self, action: Action, turn: &mut Turn<Self>) -> Reply<Move> {
        match action {
            Action::GiveUp => {
                self.demonstration.open(turn.game.level());
                self.demonstrate()
            }
            Action::GoBack => Reply::TakeBack { moves: self.adviser.moves_back().unwrap_or(0) },
            Action::Cancel => {
                self.adviser.cancel();
                self.demonstration.stop();
                Reply::Nothing
            }
        }
    }

    /// A second press does what the first said.
    fn hint(&mut self, turn: &mut Turn<Self>) -> Reply<Move> {
        if let Some(next) = self.advised() {
            return Reply::Assist(vec![next]);
        }
        let reply = self.adviser.ask(turn.game, turn);
        self.pass_on(reply)
    }

    fn think(&mut self, turn: &mut Turn<Self>) -> Reply<Move> {
        if self.demonstration.is_searching() {
            return self.demonstrate();
        }
        let warns = turn.profile.settings().aids.is_on(Aid::PegDeadEnds);
        let reply = self.adviser.think(turn.game, warns, turn);
        if self.adviser.is_lost() {
            self.seek_reason(turn.game);
        }
        self.pass_on(reply)
    }

    fn changed(&mut self, before: &Position, moves: &[Move], turn: &mut Turn<Self>) {
        (self.selected, self.carried, self.flight) = (None, None, None);
        (self.has_met_own_colour, self.reason) = (false, Reason::Unsought);
        self.demonstration.stop();
        self.adviser.follow(turn.game);
        if let &[played] = moves {
            self.flight =
                Some(Flight { played, before: *before, tween: Tween::start(&turn.env, FLIGHT_MS) });
            turn.sound(Sound::Jump);
            if turn.game.level().moves(turn.game.position()).next().is_none() && !turn.game.is_won()
            {
                turn.sound(Sound::Miss);
            }
        }
    }

    fn is_busy(&self, env: &Env) -> bool {
        self.flight.as_ref().is_some_and(|flight| flight.tween.is_running(env))
            || self.adviser.is_busy()
            || self.demonstration.is_searching()
            || self.adviser.is_lost() && !matches!(self.reason, Reason::Found(_))
    }
}

impl Pictured for PegBoard {
    fn picture(&self, canvas: &mut Canvas, game: &SessionOf<Self>, view: &View) {
        self.draw(canvas, game, view);
    }
}
