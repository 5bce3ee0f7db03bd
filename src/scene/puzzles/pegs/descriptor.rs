//! Pegs in the menus.

use super::PegBoard;
use crate::catalog::Order;
use crate::profile::{Aid, DraftKind, Ranking};
use crate::puzzle::Registered;
use crate::puzzle::pegs::{Pegs, generate};
use crate::puzzle::work::Job;
use crate::scene::online::ranked_route;
use crate::scene::prelude::*;
use crate::scene::puzzles::{Playable, Thumbnail};

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    kind: Kind::Pegs,
    name: phrase::PEGS,
    short_name: phrase::PEGS,
    about: phrase::PEGS_ABOUT,
    card: sprite::CARD_PEGS,
    art: sprite::ART_PEGS,
    accent: palette::LIME,
    tune: tune::PEGS,
    rules: (sprite::HELP_PEGS_SERIES, phrase::HELP_PEGS_SERIES),
    controls: phrase::HELP_PEGS_BY_INPUT,
    goal: Goal::FewMoves,
    modes: Some(Modes {
        draw: draw_modes,
        start,
        first: Mode::RankedDeal(Difficulty::Easy),
        unfinished: |_| None,
    }),
    endless: Some(Generator {
        sides: &[],
        first_side: None,
        has_colour: false,
        difficulties: [phrase::PEGS_EASY_ABOUT, phrase::PEGS_MEDIUM_ABOUT, phrase::PEGS_HARD_ABOUT],
        make: |order, rng| {
            Job::new(async move |meter| generate(order.difficulty, None, rng, meter).await.into())
        },
        like,
    }),
    editor: Some(DraftKind::Pegs),
    export: None,
    rankings: &[(Ranking::Pegs, phrase::BEST_TIME)],
    aids: &[AidSwitch(Aid::PegDeadEnds, phrase::AID_PEG_DEAD_ENDS, phrase::AID_PEG_DEAD_ENDS_NOTE)],
};

impl Playable for Pegs {
    type Board = PegBoard;

    fn thumbnail(self, _: &Profile) -> Thumbnail {
        Box::new(move |canvas, place| super::draw::thumbnail(canvas, &self, canvas.physical(place)))
    }
}

/// A level of the original game is followed by another such, and not by Endless.
fn like(level: &Level) -> Option<Order> {
    let difficulty = Pegs::of(level).filter(|it| it.as_deal().is_none())?.difficulty_like();
    Some(Order { kind: Kind::Pegs, side: None, difficulty, is_in_colour: false })
}

fn draw_modes(ui: &mut Ui<Choice>, column: &mut Rect, _: &Profile) {
    heading(ui, column, phrase::NEW_DEAL, DESCRIPTOR.accent);
    let meanings = [phrase::EASY_ABOUT, phrase::MEDIUM_ABOUT, phrase::HARD_ABOUT];
    difficulties(ui, column, |it| Choice::Start(Mode::RankedDeal(it)), meanings);
    let rankings = button(Choice::Rankings(Ranking::Pegs), phrase::RANKINGS, icon::TROPHY);
    ui.button(column.cut_top(ui.touch() + 4), rankings);
}

fn start(mode: Mode, cx: &mut Context) -> Option<Route> {
    let Mode::RankedDeal(difficulty) = mode else { return None };
    Some(ranked_deal(Some(difficulty), cx))
}

pub(super) fn ranked_deal(difficulty: Option<Difficulty>, cx: &mut Context) -> Route {
    ranked_route(RankedMode::Pegs(difficulty), cx).after_name(&cx.profile)
}
