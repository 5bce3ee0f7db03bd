//! Where a screen may ask to go, as plain data. Only `scene/mod.rs` turns a route into a screen.

use std::rc::Rc;

use chrono::NaiveDate;

use crate::catalog::{Challenge, Feat};
use crate::catalog::{ImportReport, Incoming, Milestone, Order, Place, Playlist};
use crate::format::{Picture, code};
use crate::profile::{Caption, Draft, DraftKind, OwnLevel, PackId, Profile, Ranking, Status};
use crate::puzzle::sokoban::Sokoban;
use crate::puzzle::stamp::Run;
use crate::puzzle::{Difficulty, Kind, Level};

pub(crate) enum Transition {
    Stay,
    Open(Route),
    Replace(Route),
    /// In place of all that lies over the title screen.
    Afresh(Vec<Route>),
    Back,
}

pub(crate) enum Route {
    Picker(Kind),
    Browser(Kind, Place),
    Files,
    Importing(Incoming),
    Report(ImportReport),
    Unsaved,
    Endless(Kind),
    Making(Order),
    Play(Playlist),
    /// A level that was dealt for a ranking.
    PlayRanked(Playlist, Option<Ticket>),
    Snapshots(Sokoban),
    Improve(Sokoban),
    TimeAttack(Run, RunStart),
    /// The target that it ended on.
    ReviewRun(Run),
    Dealing(RankedMode),
    /// On the date of a link, or else on today.
    Daily(Option<NaiveDate>),
    Invitation(Playlist, Rc<Challenge>),
    /// The player's win of a level, and the one that they were sent.
    SideBySide(Level, Feat, Rc<Challenge>),
    Records,
    Gallery,
    /// With one side to the front.
    TrickBox(Kind),
    Ending(Milestone),
    Editor(DraftKind),
    /// One of the player's own levels, as a menu and in its editor.
    MadeLevel(Place, Draft),
    EditMade(Draft),
    LevelDetails(OwnLevel),
    Reorder(PackId),
    Caption(Caption),
    Trace(Picture),
    /// With where the player was going when it came up, as has `Name`.
    Help(Kind, Option<Box<Self>>),
    Name(Option<Box<Self>>),
    ServerAddress,
    Rankings {
        shown: Ranking,
        is_online: bool,
    },
    Settings,
    /// Of one puzzle, or of all.
    Aids(Option<Kind>),
    Controls,
    Online,
    Credits,
}

pub(crate) enum RunStart {
    /// When the player says so.
    Ready,
    /// At once, as a server's clock has.
    Now(Option<Ticket>),
    Paused,
}

/// A game that a server can deal.
#[derive(Clone, Copy)]
pub(crate) enum RankedMode {
    TimeAttack,
    Pegs(Option<Difficulty>),
}

/// What comes with a server's deal.
#[derive(Clone)]
pub(crate) struct Ticket {
    /// Where the result goes.
    pub(super) url: String,
    pub(super) began: u64,
}

impl Route {
    /// By way of the rules, unless they have been seen, or a win shows that they are known.
    pub(super) fn after_rules(self, kind: Kind, profile: &mut Profile) -> Self {
        let is_win =
            |(code, status): (&str, Status)| status.solved && code::kind_of(code) == Some(kind);
        if profile.settings().rules_seen.contains(&kind) || profile.levels().any(is_win) {
            return self;
        }
        profile.change_settings(|settings| settings.rules_seen.extend([kind]));
        Self::Help(kind, Some(Box::new(self)))
    }

    /// By way of the player's name, unless that has been asked for.
    pub(super) fn after_name(self, profile: &Profile) -> Self {
        if profile.settings().name.is_some() { self } else { Self::Name(Some(Box::new(self))) }
    }
}

impl Transition {
    /// From a screen that may have come up on the way to another.
    pub(super) fn onward(destination: &mut Option<Box<Route>>) -> Self {
        destination.take().map_or(Self::Back, |route| Self::Replace(*route))
    }
}
