//! Copying a level or its moves, and playing moves that are pasted.

use super::{Board, Mode, Move, Play};
use crate::scene::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Copied {
    Level,
    /// The game so far, or all that a replay shows.
    Moves,
    /// The game just won, or else the one that was kept.
    Solution,
}

impl<B: Board> Play<B> {
    pub(super) fn copy(&mut self, what: Copied, cx: &mut Context) {
        let level = self.game.level();
        let write = |moves: Vec<Move<B>>| match B::MOVE_TEXT {
            Some(text) => (text.write_moves)(level, &moves),
            None => level.write_moves(&moves),
        };
        let text = match (what, &self.mode) {
            (Copied::Level, _) => Some(
                B::MOVE_TEXT
                    .map_or_else(|| level.code(), |it| (it.write_level)(self.playlist.entry())),
            ),
            (Copied::Moves, Mode::Replay(replay)) => return replay.copy_moves(cx),
            (Copied::Solution, _) if !self.game.is_won() => cx.profile.solution(level).map(write),
            (Copied::Moves | Copied::Solution, _) => Some(write(self.game.moves())),
        };
        text.into_iter().for_each(|text| cx.ask(Request::Copy(text)));
        if matches!(self.mode, Mode::Menu) {
            self.set_mode(Mode::Playing, cx);
        }
    }

    /// Plays from the start if the moves are legal there, and otherwise from the present position.
    pub(super) fn play_pasted(
        &mut self,
        moves: &[Move<B>],
        cx: &mut Context,
    ) -> Result<(), Message> {
        let fault = self.game.level().replay(moves).err();
        let is_from_start = fault.is_none();
        let mut game = match self.game.is_won() {
            true if is_from_start => Session::new(self.game.level().clone()),
            _ => self.game.clone(),
        };
        // Moves that only go on from the game so far need no restart.
        let onward = moves.strip_prefix(&game.moves()[..]).filter(|_| is_from_start);
        if is_from_start && onward.is_none() {
            game.restart();
        }
        if onward.is_some_and(<[_]>::is_empty) {
            return Err(phrase::PASTED_ALREADY.into());
        }
        if game.play(onward.unwrap_or(moves)).is_err() {
            let (level, mut position) = (game.level(), game.position().clone());
            let from_here = moves.iter().position(|&next| level.play(&mut position, next).is_err());
            // The reading that gets further is the one that was meant.
            return Err(
                match fault.map(|fault| fault.number).max(from_here.map(|index| index + 1)) {
                    Some(number) => Message::Phrase(phrase::PASTED_ILLEGAL, vec![number.into()]),
                    None => phrase::PASTED_ALREADY.into(),
                },
            );
        }
        game.mark_assisted();
        self.take_up(game, cx);
        let said = if is_from_start { phrase::PASTED_FROM_START } else { phrase::PASTED_FROM_HERE };
        cx.announce(said);
        Ok(())
    }
}
