//! Draws a time attack: its clock and score, and the dialogs before, during and after it.

use super::{Action, NEEDS, State, TimeAttack};
use crate::puzzle::stamp::{Phase, Run};
use crate::scene::prelude::*;
use crate::scene::puzzles::stamp::desk::Desk;
use crate::scene::puzzles::stamp::draw::{Setting, poured_caption};

const HURRY_MS: u64 = 10_000;

impl TimeAttack {
    pub(super) fn draw(&self, ui: &mut Ui<Action>, has_paused_run: bool) {
        ui.leave_arrows_to_board();
        let chrome = Chrome::new(&ui.env, NEEDS);
        self.draw_status(ui, &chrome);
        chrome.decorate(ui, sprite::ART_STAMP);
        let start = |label| button(Action::Start, label, icon::PLAY).primary();
        match self.state {
            State::Running { .. } => self.draw_run(ui, &chrome),
            State::Ready => {
                let buttons = [start(phrase::START), back_button(Action::Back)];
                let note = ui.say(if has_paused_run {
                    phrase::RUN_REPLACES
                } else {
                    self.worded(phrase::RUN_RULES, phrase::UNTIMED_RULES)
                });
                chrome::menu(
                    ui,
                    self.worded(phrase::TIME_ATTACK, phrase::UNTIMED_RUN),
                    Some(note),
                    &buttons,
                );
            }
            State::Paused => {
                let end = button(Action::End, phrase::END_RUN, icon::FLAG);
                let buttons = [start(phrase::RESUME), end, back_button(Action::Back)];
                let note = ui.say(self.worded(phrase::PAUSED_IS_UNRANKED, phrase::UNTIMED_PAUSED));
                chrome::menu(ui, phrase::PAUSED, Some(note), &buttons);
            }
            State::Over { places, .. } => {
                self.draw_run(ui, &chrome);
                self.draw_result(ui, places);
            }
        }
    }

    fn worded(&self, timed: Phrase, untimed: Phrase) -> Phrase {
        if self.run.is_timed() { timed } else { untimed }
    }

    fn draw_status(&self, ui: &mut Ui<Action>, chrome: &Chrome) {
        let pause = button(Action::Pause, phrase::PAUSE, icon::PAUSE).letter('M').unlabelled();
        let mut title = chrome.header(ui, Action::Back, &[pause]);
        let (is_portrait, mut status) = (ui.env.viewport.is_portrait(), chrome.status);
        let stage = ui.env.language.fill(phrase::STAGE, &[&self.run.stage()]);
        if !self.run.is_timed() {
            ui.line(stage, title, Align::Centre, palette::CORAL);
            ui.transcript.voice_last(Voice::Title);
            let cleared =
                ui.env.language.fill(phrase::UNTIMED_CLEARED, &[&self.run.clears().len()]);
            return ui.line(cleared, status, Align::Centre, palette::GOLD);
        }
        let is_poured = ui.env.viewport.pours();
        let (place, size) = match () {
            // The clock takes the bar, where it is always in sight.
            () if is_poured => (std::mem::replace(&mut title, status.cut_top(ROW)), 1),
            () if is_portrait => (title.cut_right(50), 1),
            () => (status.cut_top(2 * ROW), 2),
        };
        ui.line(stage, title, Align::Centre, palette::CORAL);
        ui.transcript.voice_last(Voice::Title);
        let time = clock(self.run.ms_left(), Precision::Milliseconds);
        let colour = if self.run.ms_left() < HURRY_MS { palette::CORAL } else { palette::WHITE };
        let (zoom, line) = (ui.env.viewport.zoom(), Rect::new(0, 0, Face::Text.width(&time), ROW));
        let enlarged = Zoom::centred(zoom.physical(place), line.w, line.h, size * zoom.scale);
        match is_poured {
            true => ui.line(&time, place, Align::Centre, colour),
            false => ui.zoomed(enlarged, |canvas| canvas.line(&time, line, Align::Centre, colour)),
        }

        let score = grouped(&self.run.score());
        let labelled = ui.env.language.fill(phrase::SCORE_IS, &[&score]);
        let fits = Face::Text.width(&labelled) <= status.w;
        ui.figure(if fits { &labelled } else { &score }, status, Align::Centre, palette::GOLD);
    }

    /// The sum that the last clear earned, such as `1,153 × 4^2 = 18,448`.
    fn draw_sum(&self, ui: &mut Ui<Action>, chrome: &Chrome) {
        let Some(clear) = self.run.clears().last().filter(|_| self.run.is_timed()) else { return };
        let (sum, points) =
            (format!("{} × 4^{} =", grouped(&clear.tenths), clear.stage), grouped(&clear.points()));
        let mut area = chrome.message.inset(2, 0);
        if Face::Text.width(&points) < area.w {
            return chrome.say(ui, format!("{sum} {points}"), palette::LEMON);
        }
        chrome.say(ui, "", palette::LEMON);
        area = area.centred(area.w, area.h.clamp(32, 46));
        ui.line(&sum, area.cut_top(ROW - 1), Align::Centre, palette::LEMON);
        ui.figure(&points, area, Align::Centre, palette::LEMON);
    }

    fn draw_run(&self, ui: &mut Ui<Action>, chrome: &Chrome) {
        let (env, phase) = (ui.env, self.run.phase());
        let (level, position) = (self.run.target(), self.run.position());
        let setting = Setting {
            level,
            position,
            shows_frame: phase == Phase::Playing,
            shows_misses: false,
            lifted: &[],
            is_due: false,
        };
        ui.zoomed(Zoom::PHYSICAL, |canvas| self.desk.draw(canvas, &setting, chrome.board, &env));
        chrome.caption(ui, &poured_caption(level, position, &env));
        let middle = Rect::at(Desk::centre(level, chrome.board, &env), 0, 0);
        match phase {
            Phase::Cleared { until } => {
                if !env.reduced_motion {
                    let left = (until - self.run.now()) as f32 / Run::WAIT_MS as f32;
                    confetti(ui, middle.centred(160, 130), 1.0 - left);
                }
                banner(ui, sprite::BANNER_CLEAR, middle);
                ui.tell(Voice::Message, env.language.get(phrase::SPOKEN_WON), middle);
                self.draw_sum(ui, chrome);
            }
            Phase::Missed { .. } => {
                banner(ui, sprite::BANNER_MISS, middle);
                chrome.say(
                    ui,
                    self.worded(phrase::RUN_MISSED, phrase::UNTIMED_MISSED),
                    palette::SKY,
                );
            }
            Phase::Playing | Phase::Over => {
                chrome.say(ui, env.explain(phrase::STAMP_BY_INPUT), palette::CREAM)
            }
        }
        chrome.tools(ui, &[button(Action::Reset, phrase::RESET, icon::RESTART).letter('R')]);
    }

    fn draw_result(&self, ui: &mut Ui<Action>, places: [Option<usize>; 2]) {
        const BANNER: i32 = 26;
        const SCORE: i32 = 22;
        let (language, is_portrait) = (ui.env.language, ui.env.viewport.is_portrait());
        let is_timed = self.run.is_timed();
        let rankings = is_timed.then(|| button(Action::Rankings, phrase::RANKINGS, icon::TROPHY));
        let mut buttons = vec![
            button(Action::Again, phrase::AGAIN, icon::RESTART).primary(),
            button(Action::Review, phrase::REVIEW, icon::REVIEW).letter('V'),
            back_button(Action::Back),
        ];
        buttons.splice(1..1, rankings);
        let buttons_height = ui.touch() * if is_portrait { buttons.len() as i32 } else { 1 };
        let lines = 1 + usize::from(self.sent.is_some());
        let summary_height = ROW * if is_portrait { lines as i32 } else { 1 };
        let scores_height = if is_timed { 2 * (ROW + SCORE) } else { 0 };
        let height = BANNER + summary_height + scores_height + 3 + buttons_height;
        let mut inside = ui.dialog(if is_portrait { 170 } else { 300 }, height);
        let banner = match self.run.ms_left() {
            _ if self.run.cleared_all() => sprite::BANNER_CLEAR,
            0 => sprite::BANNER_TIME_UP,
            _ => sprite::BANNER_RUN_OVER,
        };
        ui.sprite_centred(banner, inside.cut_top(BANNER).centre());
        ui.tell(Voice::Title, language.get(phrase::SPOKEN_RUN_OVER), Rect::default());
        let summary = inside.cut_top(summary_height);
        let mut halves = if is_portrait { summary.grid(1, lines) } else { summary.grid(lines, 1) };
        let cleared = language.fill(phrase::TARGETS_CLEARED, &[&self.run.clears().len()]);
        ui.line(&cleared, halves.next().unwrap_or(summary), Align::Centre, palette::CREAM);
        if let Some((sent, place)) = self.sent.as_ref().zip(halves.next()) {
            ui.line(sent.standing(language), place, Align::Centre, palette::SKY);
        }
        let scores = [
            (phrase::SCORE, grouped(&self.run.score())),
            (phrase::STEADY_SCORE, grouped(&self.run.steady_score())),
        ];
        for ((key, score), place) in scores.into_iter().zip(places).filter(|_| is_timed) {
            let standing = match place {
                Some(place) => language.fill(phrase::RANKED_PLACE, &[&place]),
                None if self.is_ranked => String::new(),
                None => language.get(phrase::UNRANKED).to_owned(),
            };
            let row = inside.cut_top(ROW).inset(3, 0);
            ui.line(language.get(key), row, Align::Left, palette::ASH);
            let ink = if self.is_ranked { palette::LIME } else { palette::ASH };
            ui.line(standing, row, Align::Right, ink);
            let well = inside.cut_top(SCORE).inset(1, 0);
            ui.frame(sprite::WELL, well);
            ui.figure(&score, well.inset(3, 0), Align::Centre, palette::GOLD);
        }
        let columns = if is_portrait { 1 } else { buttons.len() };
        ui.buttons(inside.cut_bottom(buttons_height), columns, &buttons);
    }
}

/// On a dark ribbon, or the lettering would be lost among the letter blocks.
fn banner(ui: &mut Ui<Action>, lettering: Sprite, middle: Rect) {
    let ribbon = middle.centred(144, 44);
    ui.fill(ribbon, palette::INK.with_alpha(215));
    ui.sprite_fitted(lettering, ribbon, 2);
}
