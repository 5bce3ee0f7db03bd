//! Draws the play screen around its board.

use super::clipboard::Copied;
use super::review::Command;
use super::{Action, Board, Clear, Mode, Panel, Play, SessionOf, View};
use crate::catalog::Stars;
use crate::profile::Bests;
use crate::scene::prelude::*;

const STAR_PITCH: i32 = 13;
const STARS_WIDTH: i32 = 3 * STAR_PITCH + 6;

pub(super) type PlayUi<'a, B> = Ui<'a, Action<<B as Board>::Action>>;
pub(super) type Buttons<B> = Vec<Button<Action<<B as Board>::Action>>>;

impl<B: Board> Play<B> {
    pub(super) fn draw(&self, ui: &mut PlayUi<B>, profile: &Profile) {
        ui.leave_arrows_to_board();
        if let Mode::Review(review) = &self.mode {
            return review.draw(ui, profile);
        }
        let env = ui.env;
        let mut chrome = Chrome::new(&env, B::NEEDS).with_swatches(self.board.swatch_count(), &env);
        let best_known = self.past.stars.par.filter(|par| !par.is_proven);
        let best_known =
            best_known.map(|par| env.language.fill(phrase::PAR_BEST_KNOWN, &[&par.pushes]));
        let lesson = self.notes.and_then(|it| it.lesson(env.language)).or(best_known.as_deref());
        let view = View { env: &env, profile, area: chrome.board, is_live: self.is_live(), lesson };
        let (board, shown) = self.shown();
        let is_covered = matches!(self.mode, Mode::Menu | Mode::Consent);
        let is_paused = self.is_timed() && self.clear.is_none() && is_covered;
        if !is_paused {
            ui.clipped(chrome.board, |canvas| {
                canvas.zoomed(Zoom::PHYSICAL, |canvas| board.draw(canvas, shown, &view));
            });
        }
        let mut panel = board.panel(shown, &view);
        let mut offer = panel.offer.take().map(|it| it.map(Action::Board));
        if let (None, Some(join)) = (&offer, self.join_button()) {
            (offer, panel.message) = (Some(join), ui.say(phrase::LINES_MEET).to_owned());
        }
        let offer = offer.filter(|_| self.is_live());
        let offer_place = (B::NEEDS.tray == Tray::WithOffer && self.is_live())
            .then(|| chrome.cut_offer(ui.touch(), offer.is_some()));
        let has_stars =
            self.clear.is_some() && self.past.stars.count > 0 && !self.playlist.is_trial();
        let stars_place = has_stars.then(|| chrome.cut_stars());
        let title = self.header(ui, &chrome);
        if let Some((place, offer)) = offer_place.zip(offer) {
            ui.button(place, offer);
        }
        if let Some(action) = panel.escape.filter(|_| self.is_live()) {
            ui.shortcut(Key::Escape, Action::Board(action));
        }
        if chrome.status.h > 0 {
            self.status(ui, &chrome, &panel);
        }
        chrome.caption(ui, &panel.caption);
        chrome.decorate(ui, B::DESCRIPTOR.art);
        let name = [ui.say(B::DESCRIPTOR.name).to_owned(), self.name(&env, panel.title.clone())];
        let name = if name[0] == name[1] { name[0].clone() } else { name.join(" ") };
        ui.tell(Voice::Title, &name, title);

        let own =
            |all: Vec<Button<_>>| Vec::from_iter(all.into_iter().map(|it| it.map(Action::Board)));
        match (&self.mode, &self.clear) {
            (Mode::Replay(replay), _) => {
                let others = [Action::Resume, Action::Copy(Copied::Moves)];
                replay.draw_controls(ui, &chrome, Action::Control, others);
                self.title(ui, title, panel.title);
            }
            (_, Some(clear)) => {
                let result = self.result(clear, &env);
                chrome.say(ui, &result, palette::LEMON);
                let mut told = vec![ui.say(phrase::SPOKEN_WON).to_owned()];
                told.extend(result.lines().map(str::to_owned));
                ui.transcript.retell_last(Voice::Message, &env.language.sentences(&told));
                let mut tools = self.clear_tools();
                let mut improve = self.improve_button();
                if let Some(mut place) = stars_place {
                    // A fifth tool in a row would leave no room for their labels.
                    if let Some(improve) = improve.take_if(|_| env.viewport.is_portrait()) {
                        let spare = place.w - star_row_width(self.past.stars, &env) - 4;
                        let corner = place.cut_right(spare.min(place.w / 2).max(ui.touch()));
                        ui.button(corner.centred(corner.w, ui.touch()), improve);
                    }
                    star_row(ui, place, self.past.stars);
                }
                tools.splice(2..2, improve);
                chrome.tools(ui, &tools);
                match self.sequel_button(&env) {
                    Some(offer) => ui.button(title.centred(title.w, ui.touch()), offer),
                    None => celebrate(ui, clear, title, chrome.board),
                }
            }
            (_, None) => {
                chrome.say(ui, &panel.message, palette::CREAM);
                chrome.tools(ui, &[self.tools(panel.hint_goes_on), own(panel.tools)].concat());
                let mut tray = own(panel.tray);
                tray.extend(self.snapshots_button().map(Button::unlabelled));
                chrome.tray(ui, &own(panel.switch), &tray);
                self.study_shortcuts(ui);
                chrome.swatches(ui, &own(panel.swatches));
                if !self.draw_challenge(ui, title) {
                    self.title(ui, title, panel.title);
                }
            }
        }
        if matches!(self.mode, Mode::Menu) {
            let own = if self.clear.is_none() { own(panel.menu) } else { Vec::new() };
            let title = if is_paused { phrase::PAUSED } else { phrase::MENU };
            let note = is_paused.then(|| ui.say(phrase::PAUSED_IS_UNRANKED));
            chrome::menu(ui, title, note, &self.menu(own));
        } else if is_covered {
            let answers = [
                button(Action::Review(Command::Consent), phrase::REVIEW, icon::REVIEW).letter('V'),
                button(Action::Resume, phrase::CANCEL, icon::CLOSE).key(Key::Escape).primary(),
            ];
            chrome::menu(ui, phrase::REVIEW_ASKS, Some(ui.say(phrase::REVIEW_IS_HELP)), &answers);
        }
    }

    pub(super) fn shown(&self) -> (&B, &SessionOf<B>) {
        match &self.mode {
            Mode::Review(review) => (&review.shown().board, &review.shown().shown),
            Mode::Replay(replay) => (&replay.board, &replay.shown),
            _ => (&self.board, self.active()),
        }
    }

    fn header(&self, ui: &mut PlayUi<B>, chrome: &Chrome) -> Rect {
        if matches!(self.mode, Mode::Replay(_)) {
            return chrome.header(ui, Action::Resume, &[]);
        }
        let is_pause = self.is_timed() && self.clear.is_none();
        let (menu, icon) =
            if is_pause { (phrase::PAUSE, icon::PAUSE) } else { (phrase::MENU, icon::MENU) };
        let help = button(Action::Help, phrase::HOW_TO_PLAY, icon::HELP).letter('?').unlabelled();
        let buttons = [
            self.challenge_button().unwrap_or(help),
            button(Action::OpenMenu, menu, icon).letter('M').unlabelled(),
        ];
        chrome.header(ui, Action::Back, &buttons)
    }

    fn name(&self, &Env { language, .. }: &Env, when_alone: Option<String>) -> String {
        match (self.playlist.stage(), self.playlist.heading()) {
            _ if self.study.reverse.is_some() => language.get(phrase::REVERSE_PLAY).to_owned(),
            (Some((number, count)), _) => language.fill(phrase::STAGE_OF, &[&number, &count]),
            (_, Some(heading)) => language.get(heading).to_owned(),
            _ => when_alone.unwrap_or_else(|| language.get(B::DESCRIPTOR.name).to_owned()),
        }
    }

    fn title(&self, ui: &mut PlayUi<B>, mut place: Rect, when_alone: Option<String>) {
        let title = self.name(&ui.env, when_alone);
        if let Some(author) = &self.playlist.entry().author
            && !ui.env.viewport.is_portrait()
        {
            let row = place.cut_bottom(ROW).inset(-3, 0);
            let credit = shortened(&ui.env.language.fill(phrase::BY_AUTHOR, &[author]), row.w);
            ui.line(&credit, row, Align::Centre, palette::ASH);
        }
        // A very long pack leaves no room for its count.
        let overflows = wrap(Face::Text, &title, place.w).len() as i32 * LINE > place.h;
        let stage = self.playlist.stage().filter(|_| overflows);
        let title =
            stage.map_or(title, |(number, _)| ui.env.language.fill(phrase::STAGE, &[&number]));
        ui.paragraph(&title, place, Align::Centre, B::DESCRIPTOR.accent);
        // The screen's name has told it already.
        ui.transcript.forget_last();
    }

    fn status(&self, ui: &mut PlayUi<B>, chrome: &Chrome, panel: &Panel<B::Action>) {
        let entry = self.playlist.entry();
        let name = entry.title_in(ui.env.language);
        // A bare number only repeats the stage, and a picture's name would give it away.
        let is_secret = B::DESCRIPTOR.goal == Goal::Picture && self.clear.is_none();
        let name = name.filter(|name| name.parse::<usize>().is_err() && !is_secret);
        let subtitle = name.unwrap_or(&panel.subtitle);
        let mut area = chrome.status;
        let colour = if name.is_some() { palette::CREAM } else { palette::ASH };
        // In landscape the author has a line under the title.
        let author = entry.author.as_ref().filter(|_| ui.env.viewport.is_portrait());
        let width = area.w + 6;
        // The author gets only what the title leaves, and nothing if that is just a letter or two.
        let spare = width - 1 - Face::Text.width(subtitle);
        let credit = author.map(|it| format!(" · {it}"));
        let credit = credit.filter(|it| spare >= Face::Text.width(it).min(width / 4));
        let credit = credit.map_or_else(String::new, |it| shortened(&it, spare));

        let par = self.past.stars.par.map(|par| (icon::FLAG, par.pushes.to_string()));
        let time = self
            .is_timed()
            .then(|| (icon::CLOCK, clock(self.game.history().elapsed_ms, Precision::Tenths)));
        let icon = if self.online.is_some() { icon::GLOBE } else { icon::TROPHY };
        let ranked = self.is_ranked.then(|| (icon, ui.say(phrase::RANKED).to_owned()));
        let Bests { moves, pushes, .. } = self.past.bests;
        let best =
            moves.zip(pushes).map(|(moves, pushes)| (icon::TROPHY, format!("{moves} / {pushes}")));
        let own = panel.tallies.iter().cloned();
        let tallies: Vec<_> =
            time.into_iter().chain(own).chain(par).chain(best).chain(ranked).collect();
        let has_spare_row =
            !ui.env.viewport.is_portrait() && area.h >= (tallies.len() as i32 + 2) * ROW;
        let text = match wrap(Face::Text, subtitle, width - 1)[..] {
            [first, second] if has_spare_row => {
                ui.line(first, area.cut_top(ROW).inset(-3, 0), Align::Centre, colour);
                second.to_owned()
            }
            _ => shortened(subtitle, width - Face::Text.width(&credit) - 1) + &credit,
        };
        ui.line(&text, area.cut_top(ROW).inset(-3, 0), Align::Centre, colour);
        chrome.tallies(ui, area, &tallies);
    }

    fn tools(&self, hint_goes_on: bool) -> Buttons<B> {
        let game = self.active();
        let hint =
            button(Action::Hint, phrase::HINT, icon::HINT).letter('H').stressed(hint_goes_on);
        vec![
            button(Action::Undo, phrase::UNDO, icon::UNDO).letter('Z').enabled(game.can_undo()),
            button(Action::Redo, phrase::REDO, icon::REDO).letter('Y').enabled(game.can_redo()),
            button(Action::Restart, phrase::RESTART, icon::RESTART)
                .letter('R')
                .enabled(game.can_restart()),
            self.forward_button().unwrap_or(hint),
        ]
    }

    fn clear_tools(&self) -> Buttons<B> {
        let onward = if self.playlist.ends_here() { phrase::DONE } else { phrase::NEXT };
        vec![
            button(Action::Replay, phrase::REPLAY, icon::REPLAY).letter('P'),
            self.review_button(),
            button(Action::Again, phrase::AGAIN, icon::RESTART).letter('R'),
            button(Action::Next, onward, icon::NEXT).key(Key::Enter).primary(),
        ]
    }

    /// A deal is played for its ranking. A pack's level or a daily is played for a personal best.
    fn is_deal(&self) -> bool {
        self.is_timed() && self.playlist.stage().is_none() && self.playlist.heading().is_none()
    }

    /// The time and moves, then how they compare.
    fn result(&self, clear: &Clear, env: &Env) -> String {
        let (history, language, before) = (self.game.history(), env.language, clear.bests_before);
        let (moves, counts_moves) =
            (self.game.moves().len() as u32, B::DESCRIPTOR.goal == Goal::FewMoves);
        let figures = |ms, moves: u32| {
            let key = if moves == 1 { phrase::TIME_AND_MOVE } else { phrase::TIME_AND_MOVES };
            let time = clock(ms, Precision::Tenths);
            if counts_moves { language.fill(key, &[&time, &moves]) } else { time }
        };
        let pushes = self.game.level().pushes(self.game.position());
        let online = clear.sent.as_ref().filter(|sent| !sent.has_failed());
        let verdict = match (clear.place, before.ms.zip(before.moves)) {
            _ if self.playlist.is_trial() => language.get(phrase::TRIAL).to_owned(),
            _ if history.assisted => language.get(phrase::ASSISTED).to_owned(),
            (Some(place), _) => language.fill(phrase::RANKED_PLACE, &[&place]),
            (_, Some((ms, fewest)))
                if ms <= history.elapsed_ms
                    && (fewest <= moves || !counts_moves)
                    && before.pushes <= pushes =>
            {
                language.fill(phrase::BEST, &[&figures(ms, fewest)])
            }
            _ if self.is_deal() => language.get(phrase::UNRANKED).to_owned(),
            (_, Some((_, fewest)))
                if pushes.is_some() && (moves < fewest) != (pushes < before.pushes) =>
            {
                let said =
                    if moves < fewest { phrase::NEW_BEST_MOVES } else { phrase::NEW_BEST_PUSHES };
                language.get(said).to_owned()
            }
            _ => language.get(phrase::NEW_BEST).to_owned(),
        };
        let verdict = online.map_or(verdict, |sent| sent.standing(language));
        let verdict = self.challenge_verdict(language).unwrap_or(verdict);
        format!("{}\n{verdict}", figures(history.elapsed_ms, moves))
    }
}

fn star_row_width(stars: Stars, env: &Env) -> i32 {
    STARS_WIDTH + Face::Text.width(&stars.aim(env.language).unwrap_or_default())
}

/// The stars, and what the next one takes: under them where there is room, or else beside them.
fn star_row(ui: &mut Surface, mut area: Rect, stars: Stars) {
    let aim = stars.aim(ui.env.language).unwrap_or_default();
    let place = if area.h >= 2 * ROW {
        area.cut_top(ROW)
    } else {
        area = area.centred(star_row_width(stars, &ui.env), area.h);
        area.cut_left(STARS_WIDTH)
    };
    draw_stars(ui, stars, [icon::STAR, icon::STAR_MISSING], place.centre(), STAR_PITCH);
    ui.line(&aim, area, Align::Centre, palette::SAND);
}

/// The banner bursts over the board amid confetti, then takes the title's place.
fn celebrate(ui: &mut Surface, clear: &Clear, title: Rect, board: Rect) {
    const LEAVES_AT: f32 = 0.55;
    let (zoom, share) = (ui.env.viewport.zoom(), clear.celebration.progress(&ui.env));
    let (middle, title) = (zoom.local(board.centre()), ui.title_in_sight(title));
    if clear.celebration.is_running(&ui.env) {
        let area = Rect::at(zoom.local(board.corner()), board.w / zoom.scale, board.h / zoom.scale);
        confetti(ui, area, share);
    }
    if share < LEAVES_AT {
        let drop = (1.0 - ease_out((share * 8.0).min(1.0))) * 30.0;
        let place = Rect::at(middle.shifted(0, -drop as i32), 0, 0).centred(176, 48);
        ui.sprite_fitted(sprite::BANNER_CLEAR, place, 2);
    } else {
        let flown = ease_out(((share - LEAVES_AT) * 5.0).min(1.0));
        ui.sprite_centred(sprite::BANNER_CLEAR, middle.toward(title.centre().shifted(0, 1), flown));
    }
}
