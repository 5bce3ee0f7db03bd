//! The line under the board, and the button that answers it.

use super::{Action, PegBoard};
use crate::puzzle::pegs::{Loss, Move, Peg};
use crate::scene::play::{SessionOf, View};
use crate::scene::prelude::*;

fn explain(loss: Option<&Loss>) -> Phrase {
    match loss {
        Some(Loss::WrongHole) => phrase::PEGS_WRONG_HOLE,
        Some(Loss::OneColour) => phrase::PEGS_ONE_COLOUR,
        Some(Loss::NoJump) => phrase::PEGS_NO_JUMP,
        Some(Loss::Stranded(holes)) if holes.len() == 1 => phrase::PEGS_STRANDED,
        Some(Loss::Stranded(_)) => phrase::PEGS_SEVERAL_STRANDED,
        Some(Loss::Apart(Peg::Red, Peg::Green)) => phrase::PEGS_RED_GREEN_APART,
        Some(Loss::Apart(Peg::Red, _)) => phrase::PEGS_RED_BLUE_APART,
        Some(Loss::Apart(..)) => phrase::PEGS_GREEN_BLUE_APART,
        Some(Loss::GoalOutOfReach) => phrase::PEGS_GOAL_OUT_OF_REACH,
        None => phrase::PEGS_LOST,
    }
}

impl PegBoard {
    pub(super) fn prompt(&self, game: &SessionOf<Self>, view: &View) -> String {
        let (level, position, language) = (game.level(), game.position(), view.env.language);
        let has_move = level.moves(position).next().is_some();
        let said = match (self.advised(), self.selected) {
            _ if self.is_unsolvable() => phrase::CANNOT_BE_WON,
            _ if self.demonstration.is_searching() => phrase::PEGS_SOLVING,
            _ if self.has_met_own_colour => phrase::PEGS_SAME_COLOUR,
            (Some(Move::Remove(_)), _) => phrase::PEGS_HINT_REMOVE,
            (Some(Move::Jump { .. }), _) => phrase::PEGS_HINT_JUMP,
            _ if self.adviser.message(language).is_some() => {
                return self.adviser.message(language).unwrap_or_default();
            }
            _ if self.loss().is_some() || self.adviser.is_lost() && has_move => {
                explain(self.loss())
            }
            _ if level.is_full(position) && !self.openings.is_empty() => {
                phrase::PEGS_REMOVE_STARRED
            }
            _ if level.is_full(position) => phrase::PEGS_REMOVE,
            _ if position.peg_count() == 1 => phrase::PEGS_WRONG_HOLE,
            _ if !has_move => phrase::PEGS_NO_JUMP,
            (_, Some(from)) if level.landings(position, from).next().is_none() => {
                phrase::PEGS_CANNOT_JUMP
            }
            (_, Some(_)) => phrase::PEGS_CHOOSE_LANDING,
            _ if level.board().goal().is_none() => {
                return view.lesson_or([phrase::PEGS_CHOOSE_PEG_ANY; 4]);
            }
            _ => return view.lesson_or([phrase::PEGS_CHOOSE_PEG; 4]),
        };
        language.get(said).to_owned()
    }

    pub(super) fn answer_to_prompt(&self) -> Option<Button<Action>> {
        if self.adviser.is_awaited() || self.demonstration.is_searching() {
            return Some(button(Action::Cancel, phrase::CANCEL, icon::CLOSE).key(Key::Escape));
        }
        let back = button(Action::GoBack, phrase::GO_BACK, icon::UNDO).letter('B').stressed(true);
        self.adviser.moves_back().map(|_| back)
    }
}
