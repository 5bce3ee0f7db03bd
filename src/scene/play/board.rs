//! What one puzzle supplies to the play screen: it turns gestures into moves, and draws positions.

use derive_more::{Deref, DerefMut};
use derive_where::derive_where;

use super::Trail;
use crate::profile::Viewpoint;
use crate::puzzle::critique::Critic;
use crate::puzzle::work::Job;
use crate::scene::prelude::*;

pub(crate) type SessionOf<B> = Session<<B as Board>::Puzzle>;
pub(crate) type Move<B> = <<B as Board>::Puzzle as Puzzle>::Move;
pub(crate) type Position<B> = <<B as Board>::Puzzle as Puzzle>::Position;
type Reason<B> = <<B as Board>::Puzzle as Critic>::Reason;

/// The context, with the game that a board is answering for.
#[derive(Deref, DerefMut)]
pub(crate) struct Turn<'a, B: Board> {
    pub(crate) game: &'a SessionOf<B>,
    #[deref(forward)]
    #[deref_mut(forward)]
    pub(super) cx: &'a mut Context,
}

/// What a board asks the play screen to do.
pub(crate) enum Reply<M> {
    Nothing,
    /// Play one gesture's moves.
    Play(Vec<M>),
    /// A hint or a solver has told the player something, and may have moves to play.
    Assist(Vec<M>),
    /// Show a solution from the start.
    Demonstrate(Vec<M>),
    /// Undo until `played` steps stand. Redo brings them back.
    Rewind {
        played: usize,
    },
    /// Undo so many single moves, even if that cuts a gesture. Redo brings them back.
    TakeBack {
        moves: usize,
    },
    /// Keep this number of steps played, or none, with the game.
    Bookmark(Option<usize>),
    /// Begin the reverse game again, with this origin.
    StartFrom(Cell),
}

/// How a position is to be drawn.
pub(crate) struct View<'a> {
    pub(crate) env: &'a Env,
    pub(crate) profile: &'a Profile,
    /// In physical pixels.
    pub(crate) area: Rect,
    /// False in a replay and after a win, where cursors have no place.
    pub(crate) is_live: bool,
    /// What a lesson has to say.
    pub(crate) lesson: Option<&'a str>,
}

impl View<'_> {
    /// The message for when there is no news.
    pub(crate) fn lesson_or(&self, usual: ByInput) -> String {
        self.lesson.map_or_else(|| self.env.explain(usual), str::to_owned)
    }
}

/// All that a board shows around itself.
#[derive_where(Default)]
pub(crate) struct Panel<A> {
    /// For a level that stands alone, in place of the puzzle's name.
    pub(crate) title: Option<String>,
    /// For a level that has no name to show.
    pub(crate) subtitle: String,
    /// Icons with their figures.
    pub(crate) tallies: Vec<(Sprite, String)>,
    /// Under large text, the words that the board would otherwise draw by itself.
    pub(crate) caption: Vec<String>,
    /// What to do next.
    pub(crate) message: String,
    /// The button that answers the message.
    pub(crate) offer: Option<Button<A>>,
    /// What Escape does for now, in place of going back.
    pub(crate) escape: Option<A>,
    /// Another press of Hint has more to say.
    pub(crate) hint_goes_on: bool,
    pub(crate) tools: Vec<Button<A>>,
    /// Options of which one is in force, at the head of the tray.
    pub(crate) switch: Vec<Button<A>>,
    pub(crate) tray: Vec<Button<A>>,
    pub(crate) swatches: Vec<Button<A>>,
    pub(crate) menu: Vec<Button<A>>,
}

impl<A> Panel<A> {
    pub(crate) fn new(subtitle: impl Into<String>, message: String) -> Self {
        Self { subtitle: subtitle.into(), message, ..Self::default() }
    }
}

/// Some levels are played against the clock.
pub(crate) struct Ranked<P: Puzzle> {
    /// The clock is on show, and a pause hides the board.
    pub(crate) is_timed: fn(&P) -> bool,
    /// Enters a won game in a ranking, and gives its place.
    pub(crate) enter: fn(&Session<P>, &mut Context) -> Option<usize>,
}

/// Leads to a new level like this one.
pub(crate) type Dealt<P> = fn(&P, &mut Context) -> Route;

/// The undo steps of a game that came in a file.
pub(crate) type Recorded<M> = fn(&Entry) -> &[Vec<M>];

/// Moves, or where their typo is.
pub(crate) type Pasted<M> = Result<Vec<M>, Message>;

/// Games are exchanged as text, and replayed move by move.
pub(crate) struct MoveText<P: Puzzle> {
    pub(crate) write_level: fn(&Entry) -> String,
    /// From the start.
    pub(crate) write_moves: fn(&P, &[P::Move]) -> String,
    /// `None` if the text is not meant as moves.
    pub(crate) read_moves: fn(&str) -> Option<Pasted<P::Move>>,
    /// Those that came with a level.
    pub(crate) solutions: fn(&Entry) -> &[Vec<P::Move>],
}

/// A solution of few pushes, and whether those are proven the fewest.
pub(crate) type ParJob<M> = Job<'static, Option<(Vec<M>, bool)>>;

/// Takes any solution that came with the level.
pub(crate) type FindPar<P, M> = fn(P, Option<Vec<M>>) -> ParJob<M>;

/// A win made of a line of a level, and a line of that level reversed.
pub(crate) type Join<P, M> = fn(&P, &[M], &P, &[M]) -> Option<Vec<M>>;

/// Games are long enough to be studied: with snapshots, backwards, and against a par.
pub(crate) struct Studied<P: Puzzle> {
    pub(crate) snapshots: fn(P) -> Route,
    pub(crate) improve: fn(P) -> Route,
    /// Where reverse play starts until the player chooses.
    pub(crate) first_origin: fn(&P) -> Option<Cell>,
    pub(crate) join: Join<P, P::Move>,
    pub(crate) find_par: FindPar<P, P::Move>,
}

/// Holds only what stays outside undo: cursors, drags, hints and animation.
pub(crate) trait Board: Sized + 'static {
    type Puzzle: Notation + Critic;
    type Action: Intent;

    const DESCRIPTOR: &Descriptor;
    const NEEDS: Needs;
    const REPLAY_STEP_MS: u64;

    // What a puzzle has or lacks.
    const RANKED: Option<Ranked<Self::Puzzle>> = None;
    const DEALT: Option<Dealt<Self::Puzzle>> = None;
    const RECORDED: Option<Recorded<Move<Self>>> = None;
    const MOVE_TEXT: Option<MoveText<Self::Puzzle>> = None;
    const STUDIED: Option<Studied<Self::Puzzle>> = None;

    fn new(level: &Self::Puzzle) -> Self;

    fn tune(&self) -> Tune {
        Self::DESCRIPTOR.tune
    }

    /// How many its panel has.
    fn swatch_count(&self) -> usize {
        0
    }

    fn draw(&self, canvas: &mut Canvas, game: &SessionOf<Self>, view: &View);

    /// Draws moves over the position, as far as they can be followed by eye.
    fn trace(
        &self,
        canvas: &mut Canvas,
        game: &SessionOf<Self>,
        view: &View,
        moves: &[Move<Self>],
        trail: Trail,
    );

    fn spoken<'a>(&'a self, game: &'a SessionOf<Self>, language: Language) -> Box<dyn Spoken + 'a>;

    /// The words for what [`Self::trace`] draws.
    fn tell_moves(game: &SessionOf<Self>, moves: &[Move<Self>], language: Language) -> String;

    /// A review has come to these moves, and may ask for the reason why others were better.
    fn dwell_on(&mut self, _: &[Move<Self>], _: Option<&Reason<Self>>, _: &mut Turn<Self>) {}

    fn panel(&self, game: &SessionOf<Self>, view: &View) -> Panel<Self::Action>;

    fn input(&mut self, input: Input, turn: &mut Turn<Self>) -> Reply<Move<Self>>;

    /// Input while it cannot be played, which may still zoom and pan.
    fn look(&mut self, _input: Input, _: &Turn<Self>) {}

    fn act(&mut self, action: Self::Action, turn: &mut Turn<Self>) -> Reply<Move<Self>>;

    /// Ends a gesture that is still open when a button is pressed: one of its own, or another.
    fn finish_gesture(
        &mut self,
        _before: Option<Self::Action>,
        _: &mut Turn<Self>,
    ) -> Reply<Move<Self>> {
        Reply::Nothing
    }

    /// What is kept of the view, for the player's return.
    fn viewpoint(&self) -> Viewpoint {
        Viewpoint::default()
    }

    fn look_from(&mut self, _: Viewpoint) {}

    fn hint(&mut self, turn: &mut Turn<Self>) -> Reply<Move<Self>>;

    /// Gives a solver its slice of the frame. A ranked game has none.
    fn think(&mut self, _: &mut Turn<Self>) -> Reply<Move<Self>> {
        Reply::Nothing
    }

    /// The position has changed: by `moves`, or with none by an undo or a restart.
    fn changed(&mut self, before: &Position<Self>, moves: &[Move<Self>], turn: &mut Turn<Self>);

    fn is_busy(&self, env: &Env) -> bool;
}
