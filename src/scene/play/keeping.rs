//! Opening a level where the player left it, and keeping the game and the view in the profile.

use super::{Board, Clear, Mode, PastResults, Play, SessionOf, Studying};
use crate::catalog::shipped;
use crate::profile::Viewed;
use crate::scene::online::OnlineRun;
use crate::scene::prelude::*;
use crate::session::History;

impl<B: Board> Play<B> {
    pub(crate) fn open(level: B::Puzzle, mut playlist: Playlist, cx: &mut Context) -> Self {
        let code = level.code();
        playlist.lead_on_to(Self::order_like, &cx.profile);
        if let Some(cause) = playlist.take_refusal() {
            cx.notify(Message::Phrase(phrase::CHALLENGE_REFUSED, vec![cause.into()]));
        }
        let own = cx.profile.resume(&level).filter(|_| !playlist.is_trial());
        let is_new = own.is_none();
        let own = own.unwrap_or_else(|| Session::new(level));
        let game = match B::RECORDED.map(|steps_of| steps_of(playlist.entry())) {
            Some(steps @ [_, ..]) => after_history(own, steps, &mut cx.profile),
            _ => own,
        };
        playlist.drop_history();
        let mut board = B::new(game.level());
        if !playlist.is_trial() {
            cx.profile.note_opened(&code, playlist.approach());
            board.look_from(cx.profile.viewpoint(Viewed::Level(&code)));
        }
        let mut play = Self {
            past: PastResults::of(game.level(), &playlist, &cx.profile),
            kept_viewpoint: board.viewpoint(),
            notes: shipped::notes(&playlist.entry().level),
            clear: game.is_won().then(Clear::default),
            board,
            code,
            game,
            playlist,
            mode: Mode::Playing,
            last_tick: None,
            is_ranked: false,
            online: None,
            study: Studying::default(),
        };
        play.open_study(&cx.profile);
        if is_new && play.playlist.is_endless() {
            play.save(cx);
        }
        play
    }

    /// Enters the game for the ranking, unless the player has met this level before.
    pub(crate) fn ranked(self, ticket: Option<Ticket>, cx: &mut Context) -> Self {
        let status = cx.profile.status(&self.code);
        let is_ranked = !status.solved && !status.in_progress;
        match ticket {
            // A contest deals it again, so a look must count as having met it.
            Some(_) if is_ranked => cx.profile.save_deal(&self.game),
            Some(_) => cx.notify(phrase::DEAL_SEEN),
            None => {}
        }
        Self { is_ranked, online: ticket.map(OnlineRun::new), ..self }
    }

    /// Trying a draft leaves no trace.
    pub(super) fn save(&self, cx: &mut Context) {
        let reverse = self.studied().and(self.study.reverse.as_ref());
        if let Some(reverse) = reverse {
            cx.profile.change_study(&self.code, |study| study.play_reverse(reverse));
        }
        // A level that has been played only backwards is in progress too.
        if self.playlist.is_endless() || reverse.is_some_and(Session::can_undo) {
            cx.profile.save_deal(&self.game);
        } else if !self.playlist.is_trial() {
            cx.profile.save_game(&self.game);
        }
    }

    pub(super) fn keep_viewpoint(&mut self, cx: &mut Context) {
        let viewpoint = self.board.viewpoint();
        if std::mem::replace(&mut self.kept_viewpoint, viewpoint) != viewpoint
            && !self.playlist.is_trial()
        {
            cx.profile.note_viewpoint(Viewed::Level(&self.code), viewpoint);
        }
    }

    /// Turns to the saved game, if another copy or a snapshot has changed it since.
    pub(super) fn follow_profile(&mut self, profile: &Profile) {
        let level = self.game.level();
        self.past = PastResults::of(level, &self.playlist, profile);
        if self.playlist.is_trial() || self.clear.is_some() {
            return;
        }
        let saved = profile.resume(level).unwrap_or_else(|| Session::new(level.clone()));
        if catch_up(&mut self.game, saved) {
            self.renew_board();
            (self.is_ranked, self.online) = (false, None);
        }
        self.follow_study(profile);
    }

    /// Goes on with another game of the level, in place of the one on the board.
    pub(super) fn take_up(&mut self, game: SessionOf<B>, cx: &mut Context) {
        (self.clear, self.is_ranked) = (None, false);
        self.set_mode(Mode::Playing, cx);
        self.leave_reverse(cx);
        self.change(cx, |played| {
            *played = game;
            true
        });
    }

    /// For a game that has not come from the one on the board.
    pub(super) fn renew_board(&mut self) {
        self.board = B::new(self.game.level());
        self.board.look_from(self.kept_viewpoint);
    }
}

/// Makes `own` the saved game. False if they differed only in their clocks.
pub(super) fn catch_up<P: Puzzle>(own: &mut Session<P>, saved: Session<P>) -> bool {
    let elapsed_ms = own.history().elapsed_ms;
    let is_same = *own.history() == (History { elapsed_ms, ..saved.history().clone() })
        && own.level().origin() == saved.level().origin();
    if is_same {
        own.tick(saved.history().elapsed_ms.saturating_sub(elapsed_ms));
    } else {
        *own = saved;
    }
    !is_same
}

/// Plays a history after a restart, so that undo leads back to the player's own game. One that ends
/// in a win is only shown, since saving a win would end that game.
fn after_history<P: Notation>(
    own: Session<P>,
    steps: &[Vec<P::Move>],
    profile: &mut Profile,
) -> Session<P> {
    let mut game = own.clone();
    game.restart();
    game.mark_assisted();
    for step in steps {
        // A step that changes nothing is refused, and is no loss.
        let _ = game.play(step);
    }
    if game.attempt() == own.attempt() {
        return own;
    }
    if !game.is_won() {
        profile.save_game(&game);
    }
    game
}
