//! Stamp in the menus.

use super::Practice;
use super::blocks::miniature;
use crate::catalog::Order;
use crate::profile::{DraftKind, Ranking};
use crate::puzzle::Registered;
use crate::puzzle::stamp::{MOST_STAMPS, Run, Stamp, Table, generate};
use crate::puzzle::work::Job;
use crate::scene::prelude::*;
use crate::scene::puzzles::{Playable, Thumbnail};

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    kind: Kind::Stamp,
    name: phrase::STAMP,
    short_name: phrase::STAMP,
    about: phrase::STAMP_ABOUT,
    card: sprite::CARD_STAMP,
    art: sprite::ART_STAMP,
    accent: palette::CORAL,
    tune: tune::STAMP,
    rules: (sprite::HELP_STAMP_SERIES, phrase::HELP_STAMP_SERIES),
    controls: phrase::HELP_STAMP_BY_INPUT,
    goal: Goal::FewMoves,
    modes: Some(Modes {
        draw: draw_modes,
        start,
        first: Mode::TimeAttack,
        unfinished: |profile| {
            profile.run_is_latest().then_some((Mode::ResumeRun, phrase::RESUME_RUN))
        },
    }),
    endless: Some(Generator {
        sides: &[],
        first_side: None,
        has_colour: false,
        difficulties: [
            phrase::STAMP_EASY_ABOUT,
            phrase::STAMP_MEDIUM_ABOUT,
            phrase::STAMP_HARD_ABOUT,
        ],
        make: |order, rng| {
            Job::new(async move |meter| generate(order.difficulty, None, rng, meter).await.into())
        },
        like,
    }),
    editor: Some(DraftKind::Stamp),
    export: None,
    rankings: &[(Ranking::Stamp, phrase::BEST_SCORE), (Ranking::StampSteady, phrase::BEST_STEADY)],
    aids: &[],
};

impl Playable for Stamp {
    type Board = Practice;

    fn thumbnail(self, _: &Profile) -> Thumbnail {
        let target = self.target();
        Box::new(move |canvas, place| miniature(canvas, target, target.size(), place, place.w / 4))
    }
}

/// A level of the original game is followed by another such, and not by Endless.
fn like(level: &Level) -> Option<Order> {
    let difficulty = Stamp::of(level).filter(|it| !it.is_original())?.difficulty_like();
    Some(Order { kind: Kind::Stamp, side: None, difficulty, is_in_colour: false })
}

fn draw_modes(ui: &mut Ui<Choice>, column: &mut Rect, profile: &Profile) {
    let height = ui.touch().max(28);
    let row = heading(ui, column, phrase::TIME_ATTACK, DESCRIPTOR.accent);
    ui.line(phrase::TWO_MINUTES, row, Align::Right, palette::ASH);
    if profile.run().is_some() && !profile.run_is_latest() {
        let resume = button(Choice::Start(Mode::ResumeRun), phrase::RESUME_RUN, icon::PLAY);
        ui.button(column.cut_top(height), resume.stressed(true));
    }
    let buttons = [
        button(Choice::Start(Mode::TimeAttack), phrase::NEW_RUN, icon::CLOCK),
        button(Choice::Rankings(Ranking::Stamp), phrase::RANKINGS, icon::TROPHY),
    ];
    ui.buttons(column.cut_top(height), 2, &buttons);
    let untimed = button(Choice::Start(Mode::UntimedRun), phrase::UNTIMED_RUN, icon::ENDLESS);
    ui.button(column.cut_top(height), untimed);

    let row = heading(ui, column, phrase::PRACTICE, DESCRIPTOR.accent);
    ui.line(phrase::STAMPS_TO_USE, row, Align::Right, palette::ASH);
    let count = |moves: u8| Button::new(Choice::Start(Mode::Practice { moves }), moves.to_string());
    let buttons: Vec<_> = (1..=MOST_STAMPS).map(|it| count(it).icon(sprite::STAMP_PIP)).collect();
    ui.buttons(column.cut_top(3 * height), 3, &buttons);
}

fn start(mode: Mode, cx: &mut Context) -> Option<Route> {
    match mode {
        Mode::TimeAttack => {
            Some(Route::TimeAttack(Run::deal(&mut cx.rng), RunStart::Ready).after_name(&cx.profile))
        }
        Mode::UntimedRun => {
            Some(Route::TimeAttack(Run::deal(&mut cx.rng).timed(false), RunStart::Ready))
        }
        Mode::ResumeRun => cx.profile.run().map(|run| Route::TimeAttack(run, RunStart::Paused)),
        Mode::Practice { moves } => Some(practice(moves, cx)),
        _ => None,
    }
}

pub(super) fn practice(stamps: u8, cx: &mut Context) -> Route {
    Route::Play(Playlist::single(Table::shared().deal(stamps, &mut cx.rng).into()))
}
