//! The screens of the game. Imports point one way: `menu → library → puzzles → play, editor →
//! online → prelude → common → route`.

mod common;
mod editor;
mod library;
mod menu;
mod online;
mod play;
mod prelude;
mod puzzles;
mod route;

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use crate::catalog::{Challenge, Feat, Playlist};
use crate::format::Picture;
use crate::profile::{Draft, DraftKind};
use crate::puzzle::{Kind, Level, with_level};
use common::WithControls;
use editor::Editor;
use play::Play;
use puzzles::{Playable, nonogram, sokoban};
use route::Ticket;

pub(crate) use common::{AnyScreen, Context, Toast};
pub(crate) use library::routes_to_opening;
pub(crate) use route::{Route, Transition};

/// Declares [`Scene`], and a conversion from each screen.
macro_rules! scenes {
    ($($variant:ident($screen:ty),)*) => {
        pub(crate) enum Scene {
            $($variant(Box<WithControls<$screen>>),)*
        }

        /// The name of each kind of screen, by which tests know that they have seen them all.
        pub const SCREENS: &[&str] = &[$(stringify!($variant),)*];

        $(impl From<$screen> for Scene {
            fn from(screen: $screen) -> Self {
                Self::$variant(Box::new(WithControls::new(screen)))
            }
        })*

        impl Scene {
            pub(crate) fn name(&self) -> &'static str {
                match self { $(Self::$variant(_) => stringify!($variant),)* }
            }
        }

        impl Deref for Scene {
            type Target = dyn AnyScreen;

            fn deref(&self) -> &Self::Target {
                match self { $(Self::$variant(screen) => &**screen,)* }
            }
        }

        impl DerefMut for Scene {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self { $(Self::$variant(screen) => &mut **screen,)* }
            }
        }
    };
}

scenes! {
    Stamp(Play<puzzles::stamp::Practice>),
    Pegs(Play<puzzles::pegs::PegBoard>),
    Nonogram(Play<nonogram::Sheet>),
    Sokoban(Play<sokoban::Warehouse>),
    Snapshots(play::Snapshots<sokoban::Warehouse>),
    Improve(sokoban::Improve),
    TimeAttack(puzzles::stamp::TimeAttack),
    StampEditor(Editor<puzzles::stamp::Workbench>),
    PegsEditor(Editor<puzzles::pegs::Workshop>),
    NonogramEditor(Editor<nonogram::Sketchpad>),
    SokobanEditor(Editor<sokoban::Blueprint>),
    MadeLevel(editor::MadeLevel),
    LevelDetails(editor::LevelDetails),
    Reorder(library::Reorder),
    Title(menu::Title),
    Picker(menu::Picker),
    Endless(menu::Endless),
    Making(menu::Making),
    Daily(menu::Daily),
    Invitation(play::Invitation),
    SideBySide(play::SideBySide),
    Records(menu::Records),
    TrickBox(menu::TrickBox),
    Ending(menu::Ending),
    Help(menu::Help),
    Settings(menu::Settings),
    Aids(menu::AidSwitches),
    Controls(menu::ControlSettings),
    Name(menu::NameEntry),
    Credits(menu::Credits),
    Unsaved(menu::Unsaved),
    Browser(library::Browser),
    Files(library::Files),
    Importing(library::Importing),
    Report(library::Report),
    Gallery(library::Gallery),
    Rankings(online::Rankings),
    Online(online::OnlineSettings),
    Dealing(online::Dealing),
}

impl Scene {
    pub(crate) fn title(cx: &Context) -> Self {
        menu::Title::new(cx).into()
    }

    pub(crate) fn open(route: Route, cx: &mut Context) -> Self {
        match route {
            Route::Play(playlist) => Self::play(playlist, None, cx),
            Route::PlayRanked(playlist, ticket) => Self::play(playlist, Some(ticket), cx),
            Route::Snapshots(level) => play::Snapshots::<sokoban::Warehouse>::new(level).into(),
            Route::Improve(level) => sokoban::Improve::new(level).into(),
            Route::TimeAttack(run, start) => puzzles::stamp::TimeAttack::new(run, start, cx).into(),
            Route::ReviewRun(run) => {
                let (level, tries) = (run.target().clone(), run.tries());
                let playlist = Playlist::single(level.clone().into());
                Play::<puzzles::stamp::Practice>::open(level, playlist, cx)
                    .reviewing(tries, cx)
                    .into()
            }
            Route::Editor(kind) => Self::editor(kind, None, cx),
            Route::EditMade(draft) => Self::editor(draft.kind(), Some(draft), cx),
            Route::Trace(picture) => {
                let mut editor = Editor::<nonogram::Sketchpad>::new(None, cx);
                editor.trace(picture);
                editor.into()
            }
            Route::MadeLevel(place, draft) => editor::MadeLevel::new(place, draft).into(),
            Route::LevelDetails(level) => editor::LevelDetails::new(level).into(),
            Route::Reorder(pack) => library::Reorder::new(pack).into(),
            Route::Caption(caption) => menu::NameEntry::of_caption(caption, cx).into(),
            Route::Picker(kind) => menu::Picker::new(kind).into(),
            Route::Endless(kind) => menu::Endless::new(kind).into(),
            Route::Making(order) => menu::Making::new(order, cx).into(),
            Route::Daily(linked) => menu::Daily::new(cx.today, linked).into(),
            Route::Invitation(playlist, rival) => {
                let puzzle = puzzles::descriptor(playlist.entry().level.kind());
                play::Invitation::new(puzzle, playlist, rival, &cx.profile).into()
            }
            Route::SideBySide(level, own, rival) => Self::side_by_side(&level, &own, rival, cx),
            Route::Records => menu::Records::new(cx).into(),
            Route::TrickBox(facing) => menu::TrickBox::new(facing, cx).into(),
            Route::Ending(milestone) => menu::Ending::new(milestone, cx).into(),
            Route::Help(kind, destination) => menu::Help::new(kind, destination).into(),
            Route::Settings => menu::Settings.into(),
            Route::Aids(kind) => menu::AidSwitches(kind).into(),
            Route::Controls => menu::ControlSettings::new(&cx.env).into(),
            Route::Name(destination) => menu::NameEntry::new(destination, cx).into(),
            Route::ServerAddress => menu::NameEntry::of_server(cx).into(),
            Route::Credits => menu::Credits.into(),
            Route::Browser(kind, place) => library::Browser::new(kind, place).into(),
            Route::Files => library::Files.into(),
            Route::Importing(incoming) => library::Importing::new(incoming, &cx.profile).into(),
            Route::Unsaved => menu::Unsaved.into(),
            Route::Report(report) => library::Report(report).into(),
            Route::Gallery => library::Gallery::new(&cx.profile).into(),
            Route::Rankings { shown, is_online } => {
                online::Rankings::new(shown, is_online, cx).into()
            }
            Route::Online => online::OnlineSettings::default().into(),
            Route::Dealing(mode) => online::Dealing::new(mode, cx).into(),
        }
    }

    /// `ranked` holds a ticket if a server dealt the level.
    fn play(playlist: Playlist, ranked: Option<Option<Ticket>>, cx: &mut Context) -> Self {
        fn board_of<P: Playable>(_: &P) -> fn(P, Playlist, &mut Context) -> Play<P::Board> {
            Play::open
        }
        with_level!(playlist.entry().level.clone(), level => {
            let play = board_of(&level)(level, playlist, cx);
            if let Some(ticket) = ranked { play.ranked(ticket, cx) } else { play }.into()
        })
    }

    fn side_by_side(level: &Level, own: &Feat, rival: Rc<Challenge>, cx: &Context) -> Self {
        fn open<P: Playable>(level: &P, own: &Feat, rival: Rc<Challenge>, cx: &Context) -> Scene {
            play::SideBySide::new::<P::Board>(level, own, rival, &cx.env).into()
        }
        with_level!(level, it => open(it, own, rival, cx))
    }

    fn editor(kind: DraftKind, made: Option<Draft>, cx: &mut Context) -> Self {
        match kind {
            DraftKind::Stamp => Editor::<puzzles::stamp::Workbench>::new(made, cx).into(),
            DraftKind::Pegs => Editor::<puzzles::pegs::Workshop>::new(made, cx).into(),
            DraftKind::Nonogram => Editor::<nonogram::Sketchpad>::new(made, cx).into(),
            DraftKind::Sokoban => Editor::<sokoban::Blueprint>::new(made, cx).into(),
        }
    }

    /// Starts a nonogram from a picture. Gives the routes that then follow the title screen, unless
    /// this is its editor already.
    pub(crate) fn trace(&mut self, picture: Picture) -> Option<[Route; 2]> {
        let Self::NonogramEditor(editor) = self else {
            return Some([Route::Picker(Kind::Nonogram), Route::Trace(picture)]);
        };
        editor.screen.trace(picture);
        None
    }
}
