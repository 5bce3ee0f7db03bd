//! Sokoban in the menus.

use super::Warehouse;
use super::world::World;
use crate::catalog::{Order, export};
use crate::profile::{Aid, DraftKind};
use crate::puzzle::sokoban::{Sokoban, difficulty_like, generate};
use crate::puzzle::work::Job;
use crate::puzzle::{Registered, Rng};
use crate::scene::prelude::*;
use crate::scene::puzzles::{Playable, Thumbnail};

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    kind: Kind::Sokoban,
    name: phrase::SOKOBAN,
    short_name: phrase::SOKOBAN,
    about: phrase::SOKOBAN_ABOUT,
    card: sprite::CARD_SOKOBAN,
    art: sprite::ART_SOKOBAN,
    accent: palette::GOLD,
    tune: tune::SOKOBAN,
    rules: (sprite::HELP_SOKOBAN_SERIES, phrase::HELP_SOKOBAN_SERIES),
    controls: phrase::HELP_SOKOBAN_BY_INPUT,
    goal: Goal::FewMoves,
    modes: None,
    endless: Some(Generator {
        sides: &[],
        first_side: None,
        has_colour: false,
        difficulties: [
            phrase::SOKOBAN_EASY_ABOUT,
            phrase::SOKOBAN_MEDIUM_ABOUT,
            phrase::SOKOBAN_HARD_ABOUT,
        ],
        make,
        like,
    }),
    editor: Some(DraftKind::Sokoban),
    export: Some(export::pack),
    rankings: &[],
    aids: &[AidSwitch(Aid::DeadEnds, phrase::AID_DEAD_ENDS, phrase::AID_DEAD_ENDS_NOTE)],
};

impl Playable for Sokoban {
    type Board = Warehouse;

    fn thumbnail(self, _: &Profile) -> Thumbnail {
        let (world, start) = (World::of(&self), self.start());
        Box::new(move |canvas, place| {
            super::sketch::thumbnail(canvas, &self, &start, &world, canvas.physical(place))
        })
    }
}

fn make(order: Order, rng: Rng) -> Job<'static, Level> {
    Job::new(async move |meter| generate(order.difficulty, None, rng, meter).await.into())
}

fn like(level: &Level) -> Option<Order> {
    Some(Order {
        is_in_colour: false,
        kind: Kind::Sokoban,
        side: None,
        difficulty: difficulty_like(Sokoban::of(level)?),
    })
}
