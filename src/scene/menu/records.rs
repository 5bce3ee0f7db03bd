//! The player's totals and bests, and the way to the gallery.

use crate::catalog::daily::Calendar;
use crate::catalog::{Pack, Stars, Tally, shipped};
use crate::profile::{MOST_STARS, Ranking};
use crate::scene::prelude::*;
use crate::scene::puzzles::descriptor;

pub(crate) struct Records {
    totals: [Totals; Kind::ALL.len()],
    streak: usize,
}

struct Totals {
    kind: Kind,
    /// Of the shipped packs, as are the stars.
    levels: Tally,
    stars: Tally,
    /// Deals, dailies and imported levels included.
    solved: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Back,
    Gallery,
}

impl Totals {
    fn of(kind: Kind, profile: &Profile) -> Self {
        let entries = shipped::packs(kind).iter().flat_map(|pack| &pack.entries);
        let stars = entries.map(|entry| Stars::of(&entry.level, profile).count.into());
        let solved =
            profile.levels().filter(|(code, it)| it.solved && code::kind_of(code) == Some(kind));
        Self {
            kind,
            levels: Pack::shipped(kind).map(|pack| pack.tally(profile)).sum(),
            stars: stars.map(|solved| Tally { solved, total: MOST_STARS.into() }).sum(),
            solved: solved.count(),
        }
    }

    fn draw(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let &Descriptor { name, accent, .. } = descriptor(self.kind);
        heading(ui, column, name, accent);
        for (icon, tally) in [(icon::CHECK, self.levels), (icon::STAR, self.stars)] {
            let mut row = column.cut_top(LINE + 1).inset(2, 0);
            ui.sprite_centred(icon, row.cut_left(ICON).centre());
            row.cut_left(4);
            draw_tally(ui, tally, row, accent);
            ui.name_tally(icon, &fraction(tally));
        }
        figure(ui, column, phrase::SOLVED_IN_ALL, &grouped(&self.solved));
    }
}

impl Records {
    pub(crate) fn new(cx: &Context) -> Self {
        let streak = Calendar::default().streak(cx.today, |code| cx.profile.status(code).solved);
        Self { totals: Kind::ALL.map(|kind| Totals::of(kind, &cx.profile)), streak }
    }
}

fn bests(ui: &mut Ui<Action>, column: &mut Rect, kind: Kind, profile: &Profile) {
    for &(ranking, name) in descriptor(kind).rankings {
        let text = match profile.ranking(ranking).first() {
            None => "–".to_owned(),
            Some(best) if ranking == Ranking::Pegs => {
                clock(u64::try_from(&best.score).unwrap_or(u64::MAX), Precision::Tenths)
            }
            Some(best) => grouped(&best.score),
        };
        figure(ui, column, name, &text);
    }
}

/// A name and its figure, which goes below it if it is long.
fn figure(ui: &mut Ui<Action>, column: &mut Rect, name: Phrase, text: &str) {
    let mut row = column.cut_top(LINE).inset(2, 0);
    ui.line(name, row.cut_left(Face::Text.width(ui.say(name)) + 4), Align::Left, palette::ASH);
    let place = if Face::Text.width(text) <= row.w { row } else { column.cut_top(21).inset(2, 0) };
    ui.figure(text, place, Align::Right, palette::CREAM);
}

impl Screen for Records {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, profile: &Profile) {
        let area = ui.page(phrase::RECORDS, Action::Back, &[]).at_most_wide(440);
        let gallery = button(Action::Gallery, phrase::GALLERY, icon::PICTURE);

        let columns = if ui.env.viewport.is_portrait() { 1 } else { 2 };
        ui.scrolling(area, |ui, column| {
            ui.button(column.cut_top(ui.touch() + 4).at_most_wide(200), gallery.primary());
            column.cut_top(3);
            let mut streak = column.at_most_wide(200);
            figure(ui, &mut streak, phrase::DAILY_STREAK, &grouped(&self.streak));
            column.y = streak.y;
            for row in self.totals.chunks(columns) {
                for (totals, place) in
                    row.iter().zip(Rect { h: i32::from(i16::MAX), ..*column }.grid(columns, 1))
                {
                    let mut place = place.inset((columns as i32 - 1) * 5, 0);
                    totals.draw(ui, &mut place);
                    bests(ui, &mut place, totals.kind, profile);
                    column.y = column.y.max(place.y + 2);
                }
            }
        });
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        match action {
            Action::Back => Transition::Back,
            Action::Gallery => Transition::Open(Route::Gallery),
        }
    }
}
