//! Hints and warnings for a puzzle that is searched move by move. Both say only what is proven.

use derive_where::derive_where;

use super::Reply;
use crate::puzzle::inquest::{Inquest, Searchable, Standing};
use crate::puzzle::work::{SECOND, SLICE, Units};
use crate::scene::prelude::*;

/// About ten seconds of frames, for a search that nobody is waiting on.
const PATIENCE: Units = 10 * SECOND;

#[derive(Clone, Copy, Default, PartialEq)]
enum Hint {
    #[default]
    Unasked,
    Awaited,
    Given,
}

#[derive_where(Default)]
pub(crate) struct Adviser<P: Searchable> {
    inquest: Inquest<P>,
    hint: Hint,
    warns: bool,
    /// An inquest has been opened on the present position.
    is_examined: bool,
}

impl<P: Searchable> Adviser<P> {
    /// The game has changed.
    pub(crate) fn follow(&mut self, game: &Session<P>) {
        self.inquest.follow(game.moves());
        (self.hint, self.is_examined) = (Hint::Unasked, game.is_won());
    }

    /// Answers at once where it can, and otherwise from [`Self::think`].
    pub(crate) fn ask(&mut self, game: &Session<P>, cx: &mut Context) -> Reply<P::Move> {
        if !self.inquest.is_searching() {
            self.open(game);
        }
        self.hint = Hint::Awaited;
        self.think(game, self.warns, cx)
    }

    pub(crate) fn cancel(&mut self) {
        self.inquest.stop();
        self.hint = Hint::Unasked;
    }

    fn open(&mut self, game: &Session<P>) {
        self.inquest.follow(game.moves());
        self.inquest.open(game.level());
        self.is_examined = true;
    }

    /// Gives [`Reply::Assist`] when a hint is ready. A warning does not count as help.
    pub(crate) fn think(
        &mut self,
        game: &Session<P>,
        warns: bool,
        cx: &mut Context,
    ) -> Reply<P::Move> {
        self.warns = warns;
        if !self.is_busy() {
            return Reply::Nothing;
        }
        let was_lost = self.is_lost();
        if !self.is_examined {
            self.open(game);
        }
        let is_awaited = self.hint == Hint::Awaited;
        self.inquest.advance(SLICE, if is_awaited { Units::MAX } else { PATIENCE });
        let is_known = self.inquest.standing() != Standing::Unknown;
        if is_awaited && (is_known || !self.inquest.is_searching()) {
            self.hint = Hint::Given;
            cx.sound(if is_known { Sound::Hint } else { Sound::Refuse });
            return if is_known { Reply::Assist(Vec::new()) } else { Reply::Nothing };
        }
        if self.is_lost() && !was_lost {
            cx.sound(Sound::Miss);
        }
        Reply::Nothing
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.warns && !self.is_examined || self.inquest.is_searching() || self.is_awaited()
    }

    pub(crate) fn is_awaited(&self) -> bool {
        self.hint == Hint::Awaited
    }

    /// What the player may be told.
    fn standing(&self) -> Standing<P::Move> {
        match self.inquest.standing() {
            standing if self.hint == Hint::Given => standing,
            lost @ (Standing::Lost { .. } | Standing::Unsolvable) if self.warns => lost,
            _ => Standing::Unknown,
        }
    }

    pub(crate) fn is_lost(&self) -> bool {
        matches!(self.standing(), Standing::Lost { .. } | Standing::Unsolvable)
    }

    /// The moves that win, once a hint has been given.
    pub(crate) fn plan(&self) -> Option<Vec<P::Move>> {
        if let Standing::Winning(moves) = self.standing() { Some(moves) } else { None }
    }

    /// To just before the first move that is known to be wrong.
    pub(crate) fn moves_back(&self) -> Option<usize> {
        if let Standing::Lost { moves_back, .. } = self.standing() {
            Some(moves_back)
        } else {
            None
        }
    }

    /// What a hint has to say, unless that is a move.
    pub(crate) fn message(&self, language: Language) -> Option<String> {
        let (said, moves) = match (self.standing(), self.hint) {
            (Standing::Unsolvable, _) => (phrase::CANNOT_BE_WON, 0),
            (_, Hint::Awaited) => (phrase::HINT_SEARCHING, 0),
            (Standing::Winning(_), _) | (_, Hint::Unasked) => return None,
            (Standing::Unknown, _) => (phrase::HINT_TOO_HARD, 0),
            (Standing::Lost { moves_back, is_exact: true }, _) => (phrase::TAKE_BACK, moves_back),
            (Standing::Lost { moves_back, .. }, _) => (phrase::TAKE_BACK_AT_LEAST, moves_back),
        };
        Some(language.fill(said, &[&moves]))
    }
}
