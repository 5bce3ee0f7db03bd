//! Draws the two lines of a saving on the board, and the figures and buttons around it.

use super::search::{Search, Status};
use super::{Action, Improve};
use crate::puzzle::sokoban::Objective;
use crate::scene::play::{Board, Trail, View};
use crate::scene::prelude::*;
use crate::scene::puzzles::sokoban::marks::{draw_walk, progress_bar};
use crate::scene::puzzles::sokoban::{Warehouse, stage};

impl Improve {
    pub(super) fn draw(&self, ui: &mut Ui<Action>, profile: &Profile) {
        ui.leave_arrows_to_board();
        let env = ui.env;
        let mut chrome = Chrome::new(&env, Warehouse::NEEDS);
        let view = View { env: &env, profile, area: chrome.board, is_live: false, lesson: None };
        ui.clipped(chrome.board, |canvas| {
            canvas.zoomed(Zoom::PHYSICAL, |canvas| self.draw_board(canvas, &view));
        });
        let back = if self.replay.is_some() { Action::CloseReplay } else { Action::Back };
        let title = chrome.header(ui, back, &[]);
        ui.line(phrase::IMPROVE, title, Align::Centre, Warehouse::DESCRIPTOR.accent);
        ui.transcript.voice_last(Voice::Title);
        if let Some(replay) = &self.replay {
            replay.draw_controls(ui, &chrome, Action::Control, [back, Action::Copy]);
        } else {
            self.draw_controls(ui, &mut chrome);
        }
        if let Some(search) = &self.search {
            draw_figures(ui, &chrome, search);
        }
        chrome.decorate(ui, Warehouse::DESCRIPTOR.art);
    }

    fn draw_board(&self, canvas: &mut Canvas, view: &View) {
        if let Some(replay) = &self.replay {
            return replay.board.draw(canvas, &replay.shown, view);
        }
        self.board.draw(canvas, &self.game, view);
        if let Some((search, saving)) = self.saving() {
            let camera = self.board.sight.camera(stage(&self.game, view.env));
            let start = camera.place_of(self.game.position().keeper());
            let (old, new) = (saving.old.clone(), saving.new.clone());
            draw_walk(canvas, start, &search.best.moves[new], Trail::Solid);
            draw_walk(canvas, start, &search.own.moves[old], Trail::Dotted);
        }
        if let Some(search) = self.search.as_ref().filter(|_| self.is_searching()) {
            progress_bar(canvas, search.percent(), view);
        }
    }

    fn draw_controls(&self, ui: &mut Ui<Action>, chrome: &mut Chrome) {
        let search = self.search.as_ref();
        let offer = search.and_then(|search| match search.status {
            Status::Searching => Some(button(Action::Stop, phrase::IMPROVE_STOP, icon::PAUSE)),
            Status::Paused => Some(button(Action::GoOn, phrase::KEEP_LOOKING, icon::IMPROVE)),
            Status::Proven | Status::Exhausted => None,
        });
        let place = chrome.cut_offer(ui.touch(), offer.is_some());
        offer.into_iter().for_each(|offer| ui.button(place, offer.letter('H')));
        let message = self.message(ui.env.language);
        chrome.say(ui, message, palette::CREAM);

        let count = search.map_or(0, |search| search.savings.len());
        let steps = [
            button(Action::PreviousSaving, phrase::PREVIOUS_SAVING, icon::BACK)
                .letter('Z')
                .enabled(self.shown > 0),
            button(Action::NextSaving, phrase::NEXT_SAVING, icon::NEXT)
                .letter('Y')
                .enabled(self.shown + 1 < count),
        ];
        chrome.tray(ui, &[], &steps.map(Button::unlabelled));
        let lower = |objective, label, icon| {
            let is_chosen = search.is_some_and(|search| search.objective == objective);
            button(Action::Lower(objective), label, icon).lit(is_chosen)
        };
        let tools = [
            lower(Objective::FewestMoves, phrase::IMPROVE_MOVES, icon::STEPS).letter('M'),
            lower(Objective::FewestPushes, phrase::IMPROVE_PUSHES, icon::PUSH).letter('P'),
            button(Action::Watch, phrase::IMPROVE_WATCH, icon::REPLAY)
                .key(Key::Enter)
                .enabled(count > 0),
            button(Action::Copy, phrase::IMPROVE_COPY, icon::COPY).letter('C').enabled(count > 0),
        ];
        chrome.tools(ui, &tools);
    }

    fn message(&self, language: Language) -> String {
        if let Some((search, saving)) = self.saving() {
            let number = format!("{}/{}", self.shown + 1, search.savings.len());
            let [moves, pushes] = [saving.moves, saving.pushes].map(|saved| match saved {
                0 => "0".to_owned(),
                _ => format!("{:+}", -saved),
            });
            let saved = language.fill(phrase::IMPROVE_SAVING, &[&number, &moves, &pushes]);
            let legend = language.fill(phrase::IMPROVE_LEGEND, &[&(saving.old.start + 1)]);
            return format!("{saved}\n{legend}");
        }
        let said = match self.search.as_ref().map(|search| search.status) {
            None => phrase::IMPROVE_ABOUT,
            Some(Status::Searching) => phrase::IMPROVE_SEARCHING,
            Some(Status::Proven) => phrase::IMPROVE_PERFECT,
            Some(Status::Paused | Status::Exhausted) => phrase::IMPROVE_NONE,
        };
        language.get(said).to_owned()
    }
}

/// "214 → 187 moves", over the other figure and whether the first is proven.
fn draw_figures(ui: &mut Surface, chrome: &Chrome, search: &Search) {
    let [own, best] = [&search.own, &search.best].map(|solution| solution.cost(search.objective));
    let change = |index: usize| match (own[index], best[index]) {
        (before, after) if before == after => before.to_string(),
        (before, after) => format!("{before} → {after}"),
    };
    let (unit, other_icon) = match search.objective {
        Objective::FewestPushes => (phrase::IMPROVE_IN_PUSHES, icon::STEPS),
        _ => (phrase::IMPROVE_IN_MOVES, icon::PUSH),
    };
    let (headline, mut area) = (ui.env.language.fill(unit, &[&change(0)]), chrome.status);
    let rows = wrap(Face::Text, &headline, area.w + 6).len() as i32;
    ui.paragraph(&headline, area.cut_top(rows * ROW).inset(-3, 0), Align::Centre, palette::LEMON);
    let mut tallies = vec![(other_icon, change(1))];
    if search.status == Status::Proven {
        tallies.push((icon::CHECK, ui.say(phrase::IMPROVE_PROVEN).to_owned()));
    }
    chrome.tallies(ui, area, &tallies);
}
