//! The line under the board, and the button that answers it.

use super::advice::Advice;
use super::{Action, Warehouse, is_reversed};
use crate::puzzle::sokoban::Cause;
use crate::scene::play::{SessionOf, View};
use crate::scene::prelude::*;

impl Warehouse {
    pub(super) fn prompt(&self, game: &SessionOf<Self>, view: &View) -> String {
        let (env, language) = (view.env, view.env.language);
        let said = match (self.aim.refusal, self.adviser.advice()) {
            (Some(refusal), _) => refusal,
            _ if self.aim.chosen.is_some() && is_reversed(game) => phrase::SOKOBAN_CHOOSE_PULL,
            _ if self.aim.chosen.is_some() => phrase::SOKOBAN_CHOOSE_END,
            _ if self.aim.cursor.is_some() && env.input == InputKind::Gamepad => {
                phrase::SOKOBAN_CURSOR_GAMEPAD
            }
            _ if self.aim.cursor.is_some() => phrase::SOKOBAN_CURSOR,
            _ if self.held_crate(game).is_some() && env.input.steer() => phrase::SOKOBAN_HELD,
            _ if is_reversed(game) && game.position().pushes() == 0 => {
                return env.explain(phrase::SOKOBAN_PLACE_BY_INPUT);
            }
            _ if is_reversed(game) => return env.explain(phrase::SOKOBAN_PULL_BY_INPUT),
            (_, None) => return view.lesson_or(phrase::SOKOBAN_BY_INPUT),
            (_, Some(Advice::Searching { .. })) => phrase::HINT_SEARCHING,
            (_, Some(Advice::OutOfTime)) => phrase::SOKOBAN_OUT_OF_TIME,
            (_, Some(Advice::TooHard)) => phrase::HINT_TOO_HARD,
            (_, Some(Advice::WhichCrate(_))) => phrase::SOKOBAN_WHICH_CRATE,
            (_, Some(Advice::WhereTo(_))) => phrase::SOKOBAN_WHERE_TO,
            (_, Some(Advice::Unsolvable)) => phrase::CANNOT_BE_WON,
            (_, Some(Advice::Lost { moves_back, is_exact })) => {
                let said =
                    if is_exact { phrase::SOKOBAN_LOST } else { phrase::SOKOBAN_LOST_AT_LEAST };
                return language.fill(said, &[&moves_back]);
            }
            (_, Some(Advice::DeadEnd { cause, .. })) => match cause {
                Some(Cause::DeadSquare) => phrase::DEAD_END_SQUARE,
                Some(Cause::Frozen) => phrase::DEAD_END_FROZEN,
                Some(Cause::GoalUnreachable) => phrase::DEAD_END_GOAL,
                Some(Cause::Corral) => phrase::DEAD_END_CORRAL,
                None => phrase::DEAD_END_SEARCH,
            },
        };
        env.with_keys(said)
    }

    pub(super) fn answer_to_prompt(&self) -> Option<Button<Action>> {
        let cancel = button(Action::Cancel, phrase::CANCEL, icon::CLOSE).key(Key::Escape);
        if self.aim.is_active() {
            return Some(cancel);
        }
        let more = |said, icon| button(Action::MoreHint, said, icon).letter('H').stressed(true);
        Some(match self.adviser.advice()? {
            Advice::Searching { .. } => cancel,
            Advice::OutOfTime => more(phrase::KEEP_LOOKING, icon::HINT),
            Advice::WhichCrate(_) => more(phrase::WHERE_TO, icon::HINT),
            Advice::WhereTo(_) => more(phrase::PUSH_IT, icon::PUSH),
            Advice::DeadEnd { moves_back, .. } | Advice::Lost { moves_back, .. } => {
                let back = button(Action::GoBack(moves_back), phrase::GO_BACK, icon::UNDO);
                back.letter('B').stressed(true)
            }
            Advice::TooHard | Advice::Unsolvable => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::language::{Language, phrase};
    use crate::ui::{Face, wrap};

    /// Some of them take too long to reach for a test of the whole screen.
    #[test]
    fn every_prompt_fits_the_narrowest_layouts() {
        let strings: serde_json::Map<_, _> =
            serde_json::from_str(include_str!("../../../../assets/strings/sokoban.json")).unwrap();
        let is_prompt = |key: &str| key.starts_with("sokoban_") || key.starts_with("dead_end_");
        for (_, wordings) in strings.iter().filter(|(key, _)| is_prompt(key)) {
            for (tag, wording) in wordings.as_object().unwrap() {
                let space = Language::of_tag(tag).unwrap().get(phrase::SPACE_KEY);
                let values = [("{0}", "9999"), ("{Space}", space), ("{", ""), ("}", "")];
                let text = wording.as_str().unwrap().to_owned();
                let text = values.iter().fold(text, |text, (from, to)| text.replace(from, to));
                let lines = |width| wrap(Face::Text, &text, width).len();
                assert!(lines(172) <= 2 && lines(88) <= 5, "{text}");
            }
        }
    }
}
