//! What the play screen's menu offers.

use super::clipboard::Copied;
use super::view::Buttons;
use super::{Action, Board, Play};
use crate::scene::prelude::*;

impl<B: Board> Play<B> {
    /// `own` are the board's items. They and all else that solves lie far from Resume, where no
    /// slip of the finger can reach them.
    pub(super) fn menu(&self, own: Buttons<B>) -> Buttons<B> {
        let (has_moves, is_solved) = (self.game.can_restart(), self.past.stars.count > 0);
        let copy = |what, label| button(Action::Copy(what), label, icon::COPY);
        let mut items =
            vec![button(Action::Resume, phrase::RESUME, icon::PLAY).key(Key::Escape).primary()];
        items.extend(self.study_items());
        let last = own.into_iter().chain(self.improve_button().filter(|_| is_solved));
        let settings = button(Action::Settings, phrase::SETTINGS, icon::GEAR);
        // All the rest is about the forward game.
        if self.study.reverse.is_some() {
            items.extend(last);
            items.push(settings);
            return items;
        }
        items.extend([
            button(Action::Next, phrase::NEXT_PUZZLE, icon::NEXT),
            button(Action::Replay, phrase::REPLAY, icon::REPLAY).enabled(has_moves || is_solved),
            self.review_button(),
        ]);
        if self.past.bests.pushes.is_some() {
            items.extend([
                button(Action::ReplayFewestMoves, phrase::BEST_MOVES, icon::REPLAY),
                button(Action::ReplayFewestPushes, phrase::BEST_PUSHES, icon::REPLAY),
            ]);
        }
        items.push(button(Action::Share, phrase::SHARE, icon::SHARE).letter('L'));
        items.extend(self.social_items());
        items.push(copy(Copied::Level, phrase::COPY_LEVEL));
        items.extend(is_solved.then(|| copy(Copied::Solution, phrase::COPY_SOLUTION)));
        if B::MOVE_TEXT.is_some() {
            items.extend([
                copy(Copied::Moves, phrase::COPY_MOVES).enabled(has_moves),
                button(Action::Paste, phrase::PASTE_MOVES, icon::PASTE),
            ]);
        }
        if self.solution_on_file().is_some() {
            items.push(button(Action::SavedSolution, phrase::SAVED_SOLUTION, icon::FOLDER));
        }
        items.extend(last);
        let has_aids = !B::DESCRIPTOR.aids.is_empty();
        items.extend(has_aids.then(|| button(Action::Aids, phrase::AIDS, icon::AIDS)));
        items.push(settings);
        items
    }
}
