//! What the play screen does with others: sending a win or a daily's results, and playing against
//! a win that was sent.

mod invitation;
mod side_by_side;
mod wording;

pub(in crate::scene) use invitation::Invitation;
pub(in crate::scene) use side_by_side::SideBySide;

use super::view::{Buttons, PlayUi};
use super::{Action, Board, Mode, Play};
use crate::catalog::daily::Calendar;
use crate::catalog::{Challenge, Feat, Score};
use crate::exchange::Post;
use crate::profile::KeptWin;
use crate::scene::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Social {
    Challenge,
    ShareDaily,
    SideBySide,
}

impl Social {
    fn button(self) -> Button<Self> {
        match self {
            Self::Challenge => button(self, phrase::CHALLENGE, icon::VERSUS).letter('T'),
            Self::ShareDaily => button(self, phrase::SHARE_RESULT, icon::SHARE),
            Self::SideBySide => button(self, phrase::SIDE_BY_SIDE, icon::REPLAY),
        }
    }

    /// `win` is the game on the board, if that is won.
    fn run(self, playlist: &Playlist, win: Option<KeptWin>, cx: &mut Context) -> Option<Route> {
        let level = &playlist.entry().level;
        match self {
            Self::Challenge => {
                send(level, win.or_else(|| Challenge::best_win(level, &cx.profile))?, cx);
            }
            Self::ShareDaily => {
                cx.share_daily(Calendar::default().latest_date_of(&code::write(level), cx.today)?);
            }
            Self::SideBySide => {
                let (rival, own) = (playlist.challenge()?.clone(), Feat::of(level, win?)?);
                return Some(Route::SideBySide(level.clone(), own, rival));
            }
        }
        None
    }
}

fn send(level: &Level, win: KeptWin, cx: &mut Context) {
    match Challenge::of_win(level, win, &cx.profile) {
        Ok(Challenge { link, feat, .. }) => {
            let words = wording::dare(level.kind(), feat.score, cx.env.language);
            cx.ask(Request::Send(Post { words, code: link }));
        }
        // The player's own win has passed the rules, so only its length can be at fault.
        Err(_) => {
            cx.sound(Sound::Refuse);
            cx.notify(phrase::CHALLENGE_TOO_LONG);
        }
    }
}

/// The figure to beat, where the title would be. `own_ms` is for a clock to race it by.
fn draw_target(ui: &mut Surface, mut place: Rect, rival: &Challenge, own_ms: Option<u64>) {
    let mut tallies = wording::tallies(rival.feat.score);
    tallies.extend(own_ms.map(|ms| (icon::CLOCK, clock(ms, Precision::Seconds))));
    let language = ui.env.language;
    let mut name = language.fill(phrase::VERSUS, &[&wording::name(rival, language)]);
    if place.h >= 2 * LINE && !ui.env.viewport.is_portrait() {
        let name = shortened(&std::mem::take(&mut name), place.w);
        ui.line(name, place.cut_top(place.h / 2), Align::Centre, palette::GOLD);
    }
    wording::draw_row(ui, place.inset(-3, 0), &name, palette::GOLD, &tallies);
}

impl<B: Board> Play<B> {
    fn win(&self) -> Option<KeptWin> {
        let (game, history) = (&self.game, self.game.history());
        game.is_won().then(|| KeptWin {
            moves: game.level().write_moves(&game.moves()),
            ms: history.elapsed_ms,
            assisted: history.assisted,
        })
    }

    /// The one that matters most comes first.
    fn social_offers(&self) -> Vec<Social> {
        let (is_won, is_solved) = (self.clear.is_some(), self.past.stars.count > 0);
        let offers = [
            (Social::SideBySide, is_won && self.playlist.challenge().is_some()),
            (Social::ShareDaily, is_solved && self.playlist.is_daily()),
            (Social::Challenge, is_won || is_solved),
        ];
        offers.into_iter().filter_map(|(offer, is_due)| is_due.then_some(offer)).collect()
    }

    pub(super) fn social_items(&self) -> Buttons<B> {
        self.social_offers().into_iter().map(|it| it.button().map(Action::Social)).collect()
    }

    /// After a win it stands in for the rules, which the player evidently knows.
    pub(super) fn challenge_button(&self) -> Option<Button<Action<B::Action>>> {
        self.clear.as_ref().map(|_| Social::Challenge.button().map(Action::Social).unlabelled())
    }

    /// What takes the banner's place after the win of a challenge or a daily.
    pub(super) fn sequel_button(&self, env: &Env) -> Option<Button<Action<B::Action>>> {
        self.clear.as_ref().filter(|clear| !clear.celebration.is_running(env))?;
        let offer = self.social_offers().into_iter().find(|&it| it != Social::Challenge)?;
        Some(offer.button().map(Action::Social).letter('O').stressed(true))
    }

    pub(super) fn run_social(&mut self, action: Social, cx: &mut Context) -> Transition {
        self.set_mode(Mode::Playing, cx);
        action.run(&self.playlist, self.win(), cx).map_or(Transition::Stay, Transition::Open)
    }

    /// A race needs a clock, and the level shows none of its own.
    pub(super) fn shows_race_clock(&self) -> bool {
        self.playlist.challenge().is_some_and(|it| it.feat.score.is_race()) && !self.is_timed()
    }

    /// False if there is no challenge to draw.
    pub(super) fn draw_challenge(&self, ui: &mut PlayUi<B>, place: Rect) -> bool {
        let rival = self.playlist.challenge().filter(|_| self.study.reverse.is_none());
        let own_ms = self.shows_race_clock().then(|| self.game.history().elapsed_ms);
        rival.inspect(|rival| draw_target(ui, place, rival, own_ms)).is_some()
    }

    /// Who has won, once the player has finished.
    pub(super) fn challenge_verdict(&self, language: Language) -> Option<String> {
        let (rival, game) = (self.playlist.challenge()?, &self.game);
        let counts = (game.moves().len(), game.level().pushes(game.position()));
        let history = game.history();
        let own = Score::new(B::DESCRIPTOR.kind, counts, history.elapsed_ms, history.assisted);
        Some(wording::verdict(own, rival, language))
    }
}
