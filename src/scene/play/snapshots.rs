//! A level's snapshots as thumbnails. It changes only the profile, which the play screen follows.

use super::{Board, Move, SessionOf, View};
use crate::profile::{MOST_SNAPSHOTS, Snapshot};
use crate::scene::prelude::*;
use crate::session::Line;

/// A board as snapshots and a challenge's replay show it.
pub(crate) trait Pictured: Board {
    /// Draws the whole of a position, however small the area of the view.
    fn picture(&self, canvas: &mut Canvas, game: &SessionOf<Self>, view: &View);
}

pub(crate) struct Snapshots<B: Board> {
    level: B::Puzzle,
    code: String,
    board: B,
    /// The player's own come first.
    cards: Vec<Card<B>>,
    /// The game on the play screen, if it has moves to keep.
    present: Option<SessionOf<B>>,
    enlarged: Option<usize>,
}

struct Card<B: Board> {
    snapshot: Snapshot,
    line: Line<Move<B>>,
    /// At the end of the line.
    game: SessionOf<B>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Back,
    Keep,
    Enlarge(usize),
    Return,
    Adopt,
    Delete,
    Close,
}

impl<B: Pictured> Card<B> {
    fn new(snapshot: &Snapshot, level: &B::Puzzle) -> Option<Self> {
        let line = snapshot.line(level)?;
        let mut game = Session::new(line.level(level)?);
        game.turn_to(&line).ok()?;
        Some(Self { snapshot: snapshot.clone(), line, game })
    }

    /// What sets it apart, as icons and in words.
    fn traits(&self) -> impl Iterator<Item = (Sprite, Phrase)> {
        let all = [
            (!self.snapshot.is_automatic(), icon::BOOKMARK, phrase::SNAPSHOT_OWN),
            (self.line.origin.is_some(), icon::REVERSE, phrase::SNAPSHOT_REVERSE),
            (self.line.assisted, icon::HINT, phrase::SNAPSHOT_ASSISTED),
        ];
        all.into_iter().filter_map(|(holds, icon, said)| holds.then_some((icon, said)))
    }

    fn draw(&self, ui: &mut Surface, board: &B, mut place: Rect, profile: &Profile) {
        let pushes = self.game.level().pushes(self.game.position()).unwrap_or_default() as usize;
        let tallies = [(icon::STEPS, self.line.moves.len()), (icon::PUSH, pushes)]
            .map(|(icon, count)| (icon, count.to_string()));
        let width = tallies.iter().map(|(_, text)| tally_width(text) + 2).sum();
        let mut row = place.cut_bottom(ROW).centred(width, ROW);
        for (icon, text) in &tallies {
            ui.tally(*icon, text, row.cut_left(tally_width(text) + 3));
        }
        let (env, area) = (ui.env, ui.physical(place));
        let view = View { env: &env, profile, area, is_live: false, lesson: None };
        ui.clipped(area, |canvas| {
            canvas.zoomed(Zoom::PHYSICAL, |canvas| board.picture(canvas, &self.game, &view));
        });
    }
}

impl<B: Pictured> Snapshots<B> {
    pub(crate) fn new(level: B::Puzzle) -> Self {
        let (code, board) = (level.code(), B::new(&level));
        Self { level, code, board, cards: Vec::new(), present: None, enlarged: None }
    }

    /// The game that a line would be played in.
    fn game(&self, is_reverse: bool, profile: &Profile) -> Option<SessionOf<B>> {
        match is_reverse {
            true => profile.study(&self.code).reverse(&self.level),
            false => profile.resume(&self.level),
        }
    }

    fn return_to(&self, card: &Card<B>, profile: &mut Profile) {
        let is_reverse = card.line.origin.is_some();
        let left = self.game(is_reverse, profile);
        let onward = left.clone().filter(|game| game.level().origin() == card.line.origin);
        let mut game = onward.unwrap_or_else(|| Session::new(card.game.level().clone()));
        if game.turn_to(&card.line).is_err() {
            return;
        }
        profile.change_study(&self.code, |study| {
            left.iter().for_each(|left| study.rescue(left, None));
            if is_reverse { study.play_reverse(&game) } else { study.leave_reverse() }
        });
        if !is_reverse {
            profile.save_game(&game);
        }
    }

    fn draw_enlarged(&self, ui: &mut Ui<Action>, card: &Card<B>, profile: &Profile) {
        let (bounds, is_automatic) = (ui.env.viewport.bounds(), card.snapshot.is_automatic());
        let mut inside = ui.dialog(bounds.w.min(340) - 20, bounds.h.min(280) - 20);
        let mut buttons =
            vec![button(Action::Return, phrase::SNAPSHOT_RETURN, icon::PLAY).primary()];
        let adopt = button(Action::Adopt, phrase::SNAPSHOT_ADOPT, icon::BOOKMARK).letter('K');
        buttons.extend([
            adopt.enabled(is_automatic),
            button(Action::Delete, phrase::DELETE, icon::BIN),
            button(Action::Close, phrase::CLOSE, icon::CLOSE).key(Key::Escape),
        ]);
        let rows = if ui.env.viewport.is_portrait() { 2 } else { 1 };
        let place = inside.cut_bottom(rows * (ui.touch() + 2));
        ui.buttons(place, buttons.len() / rows as usize, &buttons);
        let automatic = is_automatic.then_some((icon::SNAPSHOT, phrase::SNAPSHOT_AUTOMATIC));
        for (icon, said) in automatic.into_iter().chain(card.traits()) {
            let said = ui.say(said);
            ui.tally(icon, said, inside.cut_top(ROW).at_most_wide(tally_width(said)));
        }
        card.draw(ui, &self.board, inside.inset(0, 2), profile);
    }
}

pub(super) fn tell_of_keeping(is_kept: bool, cx: &mut Context) {
    if is_kept {
        return cx.announce(phrase::SNAPSHOT_KEPT);
    }
    cx.sound(Sound::Refuse);
    cx.notify(Message::Phrase(phrase::SNAPSHOTS_FULL, vec![MOST_SNAPSHOTS.into()]));
}

impl<B: Pictured> Screen for Snapshots<B> {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, profile: &Profile) {
        let mut area = ui.page(phrase::SNAPSHOTS, Action::Back, &[]);
        let keep = button(Action::Keep, phrase::KEEP_POSITION, icon::BOOKMARK).letter('K');
        let place = area.cut_bottom(ui.touch() + 8).inset(4, 2).at_most_wide(200);
        ui.button(place, keep.enabled(self.present.is_some()).primary());
        if self.cards.is_empty() {
            let place = area.inset(12, 0).at_most_wide(240);
            ui.paragraph(phrase::SNAPSHOTS_EMPTY, place, Align::Centre, palette::SAND);
        }
        let grid = Grid { count: self.cards.len(), least_width: 84, row_height: 80 };
        ui.scrolling_grid(area, grid, 0, |ui, index, place| {
            let label = ui.env.language.fill(phrase::SNAPSHOT_NUMBER, &[&(index + 1)]);
            let tile = Button::new(Action::Enlarge(index), label).first_choice(index == 0);
            let face = ui.blank_button(place, &tile);
            self.cards[index].draw(ui, &self.board, face.inset(1, 1), profile);
            let mut edge = Rect { w: ICON, ..place.shifted(1, 0) };
            for (icon, _) in self.cards[index].traits() {
                ui.sprite(icon, edge.cut_top(ICON).corner());
            }
        });
        if let Some(card) = self.enlarged.and_then(|index| self.cards.get(index)) {
            self.draw_enlarged(ui, card, profile);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let (code, card) =
            (&self.code, self.enlarged.take().and_then(|index| self.cards.get(index)));
        match (action, card, &self.present) {
            (Action::Back, ..) => return Transition::Back,
            (Action::Enlarge(index), ..) => {
                self.enlarged = Some(index);
                return Transition::Stay;
            }
            (Action::Keep, _, Some(game)) => {
                let is_kept = cx.profile.change_study(code, |study| study.keep(game));
                tell_of_keeping(is_kept, cx);
                if is_kept {
                    return Transition::Back;
                }
            }
            (Action::Return, Some(card), _) => {
                self.return_to(card, &mut cx.profile);
                return Transition::Back;
            }
            (Action::Adopt, Some(card), _) => {
                let is_kept = cx.profile.change_study(code, |study| study.adopt(&card.snapshot));
                tell_of_keeping(is_kept, cx);
            }
            (Action::Delete, Some(card), _) => {
                cx.profile.change_study(code, |study| study.delete(&card.snapshot));
            }
            _ => return Transition::Stay,
        }
        self.reveal(cx);
        Transition::Stay
    }

    fn reveal(&mut self, cx: &Context) -> Option<Action> {
        let study = cx.profile.study(&self.code);
        let chosen =
            self.enlarged.and_then(|index| self.cards.get(index)).map(|it| it.snapshot.clone());
        let of_kind =
            |automatic| study.snapshots().iter().filter(move |it| it.is_automatic() == automatic);
        let snapshots = of_kind(false).chain(of_kind(true));
        self.cards = snapshots.filter_map(|snapshot| Card::new(snapshot, &self.level)).collect();
        self.enlarged = self.cards.iter().position(|card| Some(&card.snapshot) == chosen.as_ref());
        self.present = self.game(study.is_reversed(), &cx.profile).filter(Session::can_restart);
        None
    }
}
