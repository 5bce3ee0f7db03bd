//! The ways into a review from the play screen, and out of it again.

use super::{Command, Review};
use crate::scene::play::board::Move;
use crate::scene::play::{Action, Board, Mode, Play};
use crate::scene::prelude::*;
use crate::session::Step;

impl<B: Board> Play<B> {
    /// Opens with a review of tries that were made elsewhere.
    pub(crate) fn reviewing(mut self, tries: Vec<Vec<Move<B>>>, cx: &mut Context) -> Self {
        let steps = tries.into_iter().flat_map(|moves| [Step::Restart, Step::Moves(moves)]);
        self.review(&Vec::from_iter(steps.skip(1)), cx);
        self
    }

    pub(in crate::scene::play) fn review_button(&self) -> Button<Action<B::Action>> {
        let has_game = self.game.can_undo() || self.past.stars.count > 0;
        button(Action::Review(Command::Open), phrase::REVIEW, icon::REVIEW)
            .letter('V')
            .enabled(has_game)
    }

    pub(in crate::scene::play) fn run_review(&mut self, command: Command, cx: &mut Context) {
        let history = self.game.history();
        let is_help = self.clear.is_none() && self.game.can_undo() && !history.assisted;
        match (command, &mut self.mode) {
            (Command::Open, _) if is_help => self.set_mode(Mode::Consent, cx),
            (Command::Open | Command::Consent, _) => {
                let mut steps = history.steps[..history.played].to_vec();
                // With no game on the board, it is the win that was kept.
                if steps.is_empty() {
                    let kept = cx.profile.solution(self.game.level()).unwrap_or_default();
                    steps.extend(kept.into_iter().map(|next| Step::Moves(vec![next])));
                }
                if is_help {
                    self.game.mark_assisted();
                    self.save(cx);
                }
                self.review(&steps, cx);
            }
            (Command::Retry, Mode::Review(review)) => {
                let steps = review.walk.shown.attempt().to_vec();
                self.retry(&steps, cx);
            }
            (Command::Close, _) => self.set_mode(Mode::Playing, cx),
            (command, Mode::Review(review)) => review.obey(command, cx),
            _ => {}
        }
    }

    fn review(&mut self, steps: &[Step<Move<B>>], cx: &mut Context) {
        let review = Review::new(self.game.level(), steps, &cx.env);
        self.set_mode(review.map_or(Mode::Playing, |it| Mode::Review(Box::new(it))), cx);
    }

    /// After a win this is a new game. Otherwise undo or redo leads back to the one that is left.
    fn retry(&mut self, steps: &[Step<Move<B>>], cx: &mut Context) {
        let mut game = match self.clear.take() {
            Some(_) => Session::new(self.game.level().clone()),
            None => self.game.clone(),
        };
        let wanted = Vec::from_iter(steps.iter().flat_map(Step::moves).copied());
        match game.moves().strip_prefix(&wanted[..]) {
            Some(later) => _ = game.take_back(later.len()),
            None => {
                game.restart();
                // A step that changes nothing is refused, and is no loss.
                steps.iter().for_each(|step| _ = game.play(step.moves()));
            }
        }
        game.mark_assisted();
        self.take_up(game, cx);
    }
}
