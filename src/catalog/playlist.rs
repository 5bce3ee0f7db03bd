//! A level's place among others, and what follows it.

use std::rc::Rc;

use super::{Challenge, Milestone, Place, Side, daily};
use crate::format::challenge::{ChallengeError, Claim};
use crate::format::link::{self, Link};
use crate::format::{Entry, Saved, code};
use crate::language::{Language, Phrase, phrase};
use crate::profile::{Approach, PackId, Profile};
use crate::puzzle::{Difficulty, Kind, Level};

/// What Endless is to make.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Order {
    pub(crate) kind: Kind,
    /// Of a square board, where the player may choose that.
    pub(crate) side: Option<u8>,
    pub(crate) difficulty: Difficulty,
    pub(crate) is_in_colour: bool,
}

/// What follows a level.
pub(crate) enum Sequel {
    Level(Box<Playlist>),
    End(Milestone),
    Made(Order),
    /// A new one of the same sort.
    Another,
    /// The way on leads back.
    Nothing,
}

/// The level being played, and what follows it.
#[derive(Clone)]
pub(crate) struct Playlist {
    entry: Entry,
    origin: Origin,
    /// The win to beat that came with the level, or why that does not count.
    challenge: Option<Result<Rc<Challenge>, ChallengeError>>,
}

#[derive(Clone)]
enum Origin {
    Alone,
    /// A draft being tried from its editor.
    Trial,
    Pack(Place),
    Endless(Order),
    Daily,
}

impl Playlist {
    fn new(entry: Entry, origin: Origin) -> Self {
        Self { entry, origin, challenge: None }
    }

    pub(crate) fn single(level: Level) -> Self {
        Self::new(level.into(), Origin::Alone)
    }

    pub(crate) fn trial(level: Level) -> Self {
        Self::new(level.into(), Origin::Trial)
    }

    pub(crate) fn is_trial(&self) -> bool {
        matches!(self.origin, Origin::Trial)
    }

    pub(crate) fn made(level: Level, order: Order) -> Self {
        let [title, title_ja] = [Language::English, Language::Japanese]
            .map(|it| Some(it.get(order.difficulty.name()).to_owned()));
        Self::new(Entry { title, title_ja, ..level.into() }, Origin::Endless(order))
    }

    pub(crate) fn daily(code: &str) -> Option<Self> {
        Some(Self::new(daily::entry(code)?, Origin::Daily))
    }

    pub(crate) fn is_daily(&self) -> bool {
        matches!(self.origin, Origin::Daily)
    }

    pub(crate) fn challenged(self, claim: Result<Claim, ChallengeError>) -> Self {
        let challenge = claim.and_then(|claim| Challenge::checked(&self.entry.level, claim));
        Self { challenge: Some(challenge.map(Rc::new)), ..self }
    }

    pub(crate) fn challenge(&self) -> Option<&Rc<Challenge>> {
        self.challenge.as_ref()?.as_ref().ok()
    }

    /// Why the challenge that came with the level does not count. It is given once.
    pub(crate) fn take_refusal(&mut self) -> Option<ChallengeError> {
        self.challenge.take_if(|it| it.is_err())?.err()
    }

    /// What a reload returns to: the level's code, or the link of its challenge.
    pub(crate) fn link(&self) -> String {
        self.challenge().map_or_else(|| code::write(&self.entry.level), |it| it.link.clone())
    }

    /// The other way round.
    pub(crate) fn of_link(text: &str, profile: &Profile) -> Option<Self> {
        let Some(Ok(Link::Challenge(level, claim))) = link::find(text) else {
            return Self::of_code(text, profile);
        };
        Some(Self::of_code(&code::write(&level), profile)?.challenged(claim))
    }

    /// What stands over a level that is in no pack.
    pub(crate) fn heading(&self) -> Option<Phrase> {
        match self.origin {
            Origin::Trial => Some(phrase::TRIAL),
            Origin::Endless(_) => Some(phrase::ENDLESS),
            Origin::Daily => Some(phrase::DAILY),
            Origin::Alone | Origin::Pack(_) => None,
        }
    }

    /// No level follows, so the way on leads back.
    pub(crate) fn ends_here(&self) -> bool {
        matches!(self.origin, Origin::Trial | Origin::Daily)
    }

    /// `None` for a level that could not be read.
    pub(crate) fn at(place: Place) -> Option<Self> {
        Some(Self::new(place.pack.entry(place.index)?, Origin::Pack(place)))
    }

    /// The level as it was come to: in its pack, as a daily, or alone.
    pub(crate) fn of_code(code: &str, profile: &Profile) -> Option<Self> {
        let placed = Place::of_code(code, profile).and_then(Self::at);
        let daily = || daily::date_of(code).and_then(|_| Self::daily(code));
        placed.or_else(daily).or_else(|| code::read(code).ok().map(Self::single))
    }

    /// Has Endless follow a level that stands alone: at the difficulty that it was made for, if known.
    pub(crate) fn lead_on_to(
        &mut self,
        like: impl FnOnce(&Level) -> Option<Order>,
        profile: &Profile,
    ) {
        let Origin::Alone = self.origin else { return };
        let Some(order) = like(&self.entry.level) else { return };
        match profile.approach(&code::write(&self.entry.level)).endless {
            Some(difficulty) => {
                let made = Self::made(self.entry.level.clone(), Order { difficulty, ..order });
                *self = Self { challenge: self.challenge.take(), ..made };
            }
            None => self.origin = Origin::Endless(order),
        }
    }

    pub(crate) fn is_endless(&self) -> bool {
        matches!(self.origin, Origin::Endless(_))
    }

    pub(crate) fn approach(&self) -> Approach {
        match &self.origin {
            Origin::Pack(Place { pack, index }) => {
                Approach { pack: pack.id(), index: *index, endless: None }
            }
            Origin::Endless(order) => {
                Approach { endless: Some(order.difficulty), ..Approach::default() }
            }
            _ => Approach::default(),
        }
    }

    /// To open with the steps that a file records, which no pack keeps.
    pub(crate) fn with_history(mut self, saved: Option<Saved>) -> Self {
        if matches!(saved, Some(Saved::Steps(_))) {
            self.entry.saved = saved;
        }
        self
    }

    pub(crate) fn entry(&self) -> &Entry {
        &self.entry
    }

    /// Once they have been played.
    pub(crate) fn drop_history(&mut self) {
        self.entry.saved.take_if(|saved| matches!(saved, Saved::Steps(_)));
    }

    pub(crate) fn place(&self) -> Option<&Place> {
        if let Origin::Pack(place) = &self.origin { Some(place) } else { None }
    }

    /// The level's number and how many there are, unless it stands alone.
    pub(crate) fn stage(&self) -> Option<(usize, usize)> {
        let Place { pack, index } = self.place()?;
        (pack.len() > 1).then_some((index + 1, pack.len()))
    }

    /// Whether every level of its pack is solved.
    pub(crate) fn is_pack_finished(&self, profile: &Profile) -> bool {
        self.place().is_some_and(|it| it.pack.unsolved_from(it.index, profile).is_none())
    }

    /// Whether its pack goes round, and so has no ending to tell of its panel.
    pub(crate) fn wraps(&self) -> bool {
        self.place().and_then(|place| place.pack.as_shipped()).is_some_and(|pack| pack.wraps)
    }

    /// A pack ends after its last level, or with the win that `finishes_pack`. One that wraps ends
    /// only when that opens a side of the box. Single levels are no series, so only an unsolved
    /// one follows.
    pub(crate) fn sequel(&self, finishes_pack: bool, profile: &Profile) -> Sequel {
        let (pack, index) = match &self.origin {
            Origin::Trial | Origin::Daily => return Sequel::Nothing,
            Origin::Endless(order) => return Sequel::Made(*order),
            Origin::Alone => return Sequel::Another,
            Origin::Pack(Place { pack, index }) => (pack, *index),
        };
        let kind = self.entry.level.kind();
        let is_series = !matches!(pack.id(), Some(PackId::Singles(_))) && pack.len() > 1;
        let has_end =
            is_series && (!self.wraps() || finishes_pack && Side::of(kind, profile).is_open());
        let may_follow = |&other: &usize| match has_end {
            true => other > index && !finishes_pack,
            false => other != index && (is_series || pack.is_solved(other, profile) == Some(false)),
        };
        match pack.round_from(index + 1).filter(may_follow).find_map(|it| Self::at(pack.at(it))) {
            Some(next) => Sequel::Level(Box::new(next)),
            None if has_end => Sequel::End(Milestone::Pack(kind, pack.clone())),
            None => Sequel::Another,
        }
    }
}
