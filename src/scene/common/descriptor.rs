//! All that the menus know of a puzzle.

use super::Context;
use crate::catalog::export::Outgoing;
use crate::catalog::{Order, Pack};
use crate::language::{Language, Phrase};
use crate::profile::{Aid, DraftKind, Profile, Ranking};
use crate::puzzle::work::Job;
use crate::puzzle::{Difficulty, Kind, Level, Rng};
use crate::scene::route::Route;
use crate::ui::{ByInput, Colour, Rect, Sprite, Tune, Ui};

pub(crate) struct Descriptor {
    pub(crate) kind: Kind,
    pub(crate) name: Phrase,
    /// For where the name does not fit.
    pub(crate) short_name: Phrase,
    pub(crate) about: Phrase,
    pub(crate) card: Sprite,
    pub(crate) art: Sprite,
    pub(crate) accent: Colour,
    pub(crate) tune: Tune,
    /// Three pictures, and their captions.
    pub(crate) rules: ([Sprite; 3], [Phrase; 3]),
    pub(crate) controls: ByInput,
    pub(crate) goal: Goal,
    pub(crate) modes: Option<Modes>,
    pub(crate) endless: Option<Generator>,
    pub(crate) editor: Option<DraftKind>,
    /// Writes a pack as a file.
    pub(crate) export: Option<fn(&Pack, &Profile, Language) -> Outgoing>,
    /// Each with the name of its best result.
    pub(crate) rankings: &'static [(Ranking, Phrase)],
    pub(crate) aids: &'static [AidSwitch],
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    /// Fewer moves make a better game.
    FewMoves,
    /// Moves are not counted. A level's name stays hidden until it is solved, and its picture then
    /// hangs in the gallery.
    Picture,
}

/// With its name, and what it does.
pub(crate) struct AidSwitch(pub(crate) Aid, pub(crate) Phrase, pub(crate) Phrase);

/// What Endless offers.
pub(crate) struct Generator {
    /// The sizes to choose from, if any, and the one that is chosen at first.
    pub(crate) sides: &'static [u8],
    pub(crate) first_side: Option<u8>,
    /// Whether there is a choice between one ink and colour.
    pub(crate) has_colour: bool,
    /// What each difficulty means.
    pub(crate) difficulties: [Phrase; 3],
    pub(crate) make: fn(Order, Rng) -> Job<'static, Level>,
    /// What follows a level that is in no pack.
    pub(crate) like: fn(&Level) -> Option<Order>,
}

/// A puzzle's own part of its page.
pub(crate) struct Modes {
    /// Cuts its buttons from a column.
    pub(crate) draw: fn(&mut Ui<Choice>, &mut Rect, &Profile),
    pub(crate) start: fn(Mode, &mut Context) -> Option<Route>,
    pub(crate) first: Mode,
    /// What leads the page if it was played last, with its label.
    pub(crate) unfinished: fn(&Profile) -> Option<(Mode, Phrase)>,
}

/// A way to play that is no level of a pack.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    TimeAttack,
    UntimedRun,
    ResumeRun,
    Practice { moves: u8 },
    RankedDeal(Difficulty),
}

/// What the buttons of a puzzle's page ask for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Choice {
    Back,
    Help,
    TheBox,
    Start(Mode),
    Rankings(Ranking),
    Suggestion,
    Modes,
    Endless,
    Create,
    OpenFiles,
    Paste,
    UndoRemoval,
    Pack(usize),
    Unfinished(usize),
}
