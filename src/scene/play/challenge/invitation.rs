//! What a challenge opens on, before any clock runs: who sent it, what to beat, and what was checked.

use std::rc::Rc;

use super::wording;
use crate::catalog::{Challenge, Figure};
use crate::scene::prelude::*;

pub(crate) struct Invitation {
    puzzle: &'static Descriptor,
    playlist: Playlist,
    rival: Rc<Challenge>,
    has_game: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Back,
    Start,
}

impl Invitation {
    pub(crate) fn new(
        puzzle: &'static Descriptor,
        playlist: Playlist,
        rival: Rc<Challenge>,
        profile: &Profile,
    ) -> Self {
        let has_game = profile.status(&code::write(&playlist.entry().level)).in_progress;
        Self { puzzle, playlist, rival, has_game }
    }

    fn paragraphs(&self, width: i32, env: &Env) -> Vec<(String, Colour)> {
        let (score, language) = (self.rival.feat.score, env.language);
        let room = width - 1 - Face::Text.width(&language.fill(phrase::CHALLENGE_FROM, &[&""]));
        let name = env.shortened(wording::name(&self.rival, language), room);
        let has_time = score.figures().any(|it| matches!(it, Figure::Ms(_)));
        let notes = [
            (score.assisted, phrase::RIVAL_ASSISTED),
            (has_time, phrase::TIME_IS_CLAIMED),
            (!has_time, phrase::MOVES_ARE_CHECKED),
            (self.has_game, phrase::CHALLENGE_RESUMES),
        ];
        let notes = notes.into_iter().filter(|(is_due, _)| *is_due);
        let heading = [
            (language.fill(phrase::CHALLENGE_FROM, &[&name]), palette::WHITE),
            (language.fill(phrase::TO_BEAT, &[&wording::figures(score, language)]), palette::LEMON),
        ];
        let notes = notes.map(|(_, note)| (language.get(note).to_owned(), palette::SAND));
        heading.into_iter().chain(notes).collect()
    }
}

impl Screen for Invitation {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, _: &Profile) {
        let area = ui.page(phrase::CHALLENGE_RECEIVED, Action::Back, &[]).inset(4, 3);
        let mut area = area.centred(area.w.min(400), area.h.min(290));
        let start = button(Action::Start, phrase::START, icon::PLAY).primary();
        ui.button(area.cut_bottom(ui.touch()).at_most_wide(160), start);
        area.cut_bottom(2);
        ui.frame(self.puzzle.card, area);
        let mut inside = area.inset(8, 6);
        let is_portrait = ui.env.viewport.is_portrait();
        let side = (!is_portrait).then(|| inside.cut_left(inside.w / 4));
        let paragraphs = self.paragraphs(inside.w, &ui.env);
        let height = |text: &str| wrap(Face::Text, text, inside.w).len() as i32 * LINE + 3;
        let heights: Vec<_> = paragraphs.iter().map(|(text, _)| height(text)).collect();
        let total: i32 = heights.iter().sum();
        let art = side.unwrap_or_else(|| inside.cut_top((inside.h - total).min(inside.h / 2)));
        ui.sprite_fitted(self.puzzle.art, art, 2);
        let mut column = inside.centred(inside.w, total);
        for ((text, colour), height) in paragraphs.into_iter().zip(heights) {
            ui.paragraph(text, column.cut_top(height), Align::Centre, colour);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match action {
            Action::Back => Transition::Back,
            Action::Start => Transition::Replace(
                Route::Play(self.playlist.clone()).after_rules(self.puzzle.kind, &mut cx.profile),
            ),
        }
    }

    fn level_code(&self) -> Option<&str> {
        Some(&self.rival.link)
    }
}
