//! Studying a level: keeping lines that are left, playing backwards, and working out a par.

use derive_where::derive_where;

use super::board::{Move, ParJob};
use super::keeping::catch_up;
use super::snapshots::tell_of_keeping;
use super::view::{Buttons, PlayUi};
use super::{Action, Board, Mode, PastResults, Play, SessionOf, Studied};
use crate::puzzle::work::SLICE;
use crate::scene::prelude::*;
use crate::session::Line;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Errand {
    Snapshots,
    Keep,
    /// Between forward and reverse play.
    TurnRound,
    Join,
    Improve,
}

#[derive_where(Default)]
pub(super) struct Studying<P: Puzzle> {
    /// While it is being played. Otherwise only the profile has it.
    pub(super) reverse: Option<Session<P>>,
    /// The win on offer, where the reverse line meets a forward one.
    joined: Option<Line<P::Move>>,
    par_search: Option<ParJob<P::Move>>,
}

impl<P: Puzzle> Studying<P> {
    pub(super) fn is_seeking_par(&self) -> bool {
        self.par_search.is_some()
    }
}

type StudyButton<B> = Option<Button<Action<<B as Board>::Action>>>;

impl<B: Board> Play<B> {
    /// Trying a draft leaves no trace, so it has no study.
    pub(super) fn studied(&self) -> Option<Studied<B::Puzzle>> {
        B::STUDIED.filter(|_| !self.playlist.is_trial())
    }

    pub(super) fn open_study(&mut self, profile: &Profile) {
        let Some(studied) = self.studied() else { return };
        let is_imported = self.playlist.place().is_some_and(|place| place.pack.id().is_some());
        if is_imported && self.notes.is_none() && !profile.study(&self.code).has_sought_par() {
            let (level, known) = (self.game.level().clone(), self.solution_on_file().cloned());
            self.study.par_search = Some((studied.find_par)(level, known));
        }
        self.follow_study(profile);
    }

    pub(super) fn follow_study(&mut self, profile: &Profile) {
        if self.studied().is_none() {
            return;
        }
        let study = profile.study(&self.code);
        let saved = study.is_reversed().then(|| study.reverse(self.game.level())).flatten();
        let has_changed = match (&mut self.study.reverse, saved) {
            (Some(own), Some(saved)) => catch_up(own, saved),
            (None, None) => false,
            (own, saved) => {
                *own = saved;
                true
            }
        };
        if has_changed {
            self.renew_board();
        }
        self.study.joined = self.best_join(profile);
    }

    /// Keeps whatever line the last change has left, and looks for a meeting.
    pub(super) fn study_change(&mut self, before: &SessionOf<B>, cx: &mut Context) {
        let game = self.active();
        let pushes = |game: &SessionOf<B>| game.level().pushes(game.position());
        let goes_on = !before.can_redo() && game.moves().starts_with(&before.moves());
        if goes_on && pushes(game) == pushes(before) {
            return;
        }
        if !goes_on {
            cx.profile.change_study(&self.code, |study| study.rescue(before, Some(game)));
        }
        if game.is_won() {
            cx.profile.change_study(&self.code, |study| study.end_reverse());
        }
        let joined = self.best_join(&cx.profile);
        if joined.is_some() && self.study.joined.is_none() {
            cx.sound(Sound::Hint);
        }
        self.study.joined = joined;
    }

    /// One without help if there is any, and then the shortest.
    fn best_join(&self, profile: &Profile) -> Option<Line<Move<B>>> {
        let (join, level, study) =
            (self.studied()?.join, self.game.level(), profile.study(&self.code));
        let reverse = self.study.reverse.clone().or_else(|| study.reverse(level))?;
        let backward = reverse.line();
        let snapshots = study.snapshots().iter().filter_map(|snapshot| snapshot.line(level));
        let lines = [self.game.line()].into_iter().chain(self.game.open_lines()).chain(snapshots);
        let joined = lines.filter(|line| line.origin.is_none()).filter_map(|line| {
            let moves = join(level, &line.moves, reverse.level(), &backward.moves)?;
            Some(Line { moves, ..line })
        });
        joined.min_by_key(|line| (line.assisted, level.course(&line.moves).len(), line.moves.len()))
    }

    pub(super) fn run_errand(&mut self, errand: Errand, cx: &mut Context) -> Transition {
        let Some(studied) = self.studied() else { return Transition::Stay };
        self.set_mode(Mode::Playing, cx);
        let level = self.game.level();
        match errand {
            Errand::Snapshots => return Transition::Open((studied.snapshots)(level.clone())),
            Errand::Improve => return Transition::Open((studied.improve)(level.clone())),
            Errand::Keep => {
                let is_kept = cx.profile.change_study(&self.code, |it| it.keep(self.active()));
                tell_of_keeping(is_kept, cx);
            }
            Errand::TurnRound if self.study.reverse.is_some() => self.leave_reverse(cx),
            Errand::TurnRound => {
                let fresh = || Some(Session::new(level.reversed((studied.first_origin)(level)?)?));
                let reverse = cx.profile.study(&self.code).reverse(level).or_else(fresh);
                reverse.into_iter().for_each(|reverse| self.play_reverse(reverse, cx));
            }
            Errand::Join => self.join(cx),
        }
        Transition::Stay
    }

    fn play_reverse(&mut self, reverse: SessionOf<B>, cx: &mut Context) {
        self.study.reverse = Some(reverse);
        self.renew_board();
        self.save(cx);
        self.study.joined = self.best_join(&cx.profile);
    }

    pub(super) fn start_from(&mut self, origin: Cell, cx: &mut Context) {
        let Some(left) = self.studied().and(self.study.reverse.as_ref()) else { return };
        let Some(mut reverse) = self.game.level().reversed(origin).map(Session::new) else {
            return;
        };
        reverse.tick(left.history().elapsed_ms);
        cx.profile.change_study(&self.code, |study| study.rescue(left, None));
        cx.sound(Sound::Step);
        self.play_reverse(reverse, cx);
    }

    pub(super) fn leave_reverse(&mut self, cx: &mut Context) {
        if self.studied().is_some() && self.study.reverse.is_some() {
            self.save(cx);
            cx.profile.change_study(&self.code, |study| study.leave_reverse());
            self.study.reverse = None;
            self.renew_board();
        }
    }

    /// The win is a game of its own, with the help of the line that it uses and the time of both.
    fn join(&mut self, cx: &mut Context) {
        let Some(joined) = self.study.joined.clone() else { return };
        self.leave_reverse(cx);
        let level = self.game.level();
        let mut game = Session::new(level.clone());
        game.tick(self.game.history().elapsed_ms);
        game.inherit(&joined);
        game.tick(
            cx.profile.study(&self.code).reverse(level).map_or(0, |it| it.history().elapsed_ms),
        );
        let mut won = game.clone();
        if won.play(&joined.moves).is_ok() {
            cx.profile.change_study(&self.code, |study| study.rescue(&self.game, Some(&won)));
            self.game = game;
            self.change(cx, |game| game.play(&joined.moves).is_ok());
        }
    }

    /// Uses the frames that the board has no use for.
    pub(super) fn seek_par(&mut self, cx: &mut Context) {
        let is_idle = matches!(self.mode, Mode::Playing) && !self.board.is_busy(&cx.env);
        let job = self.study.par_search.as_mut().filter(|_| B::STUDIED.is_some() && is_idle);
        let Some(found) = job.and_then(|job| job.advance(SLICE)) else { return };
        self.study.par_search = None;
        let (level, found) =
            (self.game.level(), found.as_ref().map(|(it, proven)| (&it[..], *proven)));
        cx.profile.change_study(&self.code, |study| study.set_par(level, found));
        self.past = PastResults::of(level, &self.playlist, &cx.profile);
    }

    fn study_button(&self, errand: Errand, label: Phrase, icon: Sprite) -> StudyButton<B> {
        self.studied().map(|_| button(Action::Study(errand), label, icon).letter(errand.letter()))
    }

    pub(super) fn snapshots_button(&self) -> StudyButton<B> {
        self.study_button(Errand::Snapshots, phrase::SNAPSHOTS, icon::SNAPSHOT)
    }

    pub(super) fn improve_button(&self) -> StudyButton<B> {
        self.study_button(Errand::Improve, phrase::IMPROVE, icon::IMPROVE)
    }

    pub(super) fn forward_button(&self) -> StudyButton<B> {
        self.study.reverse.as_ref()?;
        self.study_button(Errand::TurnRound, phrase::FORWARD, icon::REVERSE)
    }

    pub(super) fn join_button(&self) -> StudyButton<B> {
        self.study.joined.as_ref()?;
        Some(self.study_button(Errand::Join, phrase::JOIN, icon::JOIN)?.stressed(true))
    }

    pub(super) fn study_items(&self) -> Buttons<B> {
        let reverse = || self.study_button(Errand::TurnRound, phrase::REVERSE_PLAY, icon::REVERSE);
        let in_play =
            [self.join_button(), self.forward_button().or_else(reverse), self.snapshots_button()];
        in_play.into_iter().flatten().filter(|_| self.clear.is_none()).collect()
    }

    /// For what has no button beside the board.
    pub(super) fn study_shortcuts(&self, ui: &mut PlayUi<B>) {
        let errands = [(Errand::TurnRound, true), (Errand::Keep, self.active().can_restart())];
        for (errand, _) in errands.into_iter().filter(|&(_, can)| can && self.studied().is_some()) {
            ui.shortcut(Key::Symbol(errand.letter()), Action::Study(errand));
        }
    }
}

impl Errand {
    fn letter(self) -> char {
        match self {
            Self::Snapshots => 'N',
            Self::Keep => 'K',
            Self::TurnRound => 'F',
            Self::Join => 'J',
            Self::Improve => 'I',
        }
    }
}
