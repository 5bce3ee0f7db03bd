//! Nonogram on screen: a sheet of paper with its tools, its camera and its help.

mod advice;
mod auto_cross;
mod buttons;
mod cursor;
mod descriptor;
mod digest;
mod draw;
mod inking;
mod keys;
mod layout;
mod lesson;
mod lettering;
mod pad;
mod picture;
mod pointer;
mod readout;
mod sketchpad;
mod slots;
mod spoken;
mod stroke;
mod viewing;

pub(crate) use sketchpad::Sketchpad;

use std::cell::RefCell;

use crate::profile::{Aid, Viewpoint};
use crate::puzzle::nonogram::{Deduction, Ink, Move, Nonogram, Position};
use crate::scene::play::{Board, Panel, Recorded, Reply, SessionOf, Trail, Turn, View};
use crate::scene::prelude::*;
use advice::{Advice, Teacher};
use buttons::Action;
use cursor::Cursor;
use digest::Digest;
use inking::Inking;
use lettering::ClueSizes;
use pad::PadKey;
use pointer::{Held, Pan};
use stroke::{Stroke, Tool};

const BLOOM_MS: u64 = 1_500;

/// What keeps a stroke going. The stroke is played when it lets go.
#[derive(Clone, Copy, PartialEq)]
enum Holder {
    Pointer,
    Key(Key),
    Pad,
}

pub(crate) struct Sheet {
    size: Size,
    /// 0 in black and white.
    colour_count: usize,
    needs_patterns: bool,
    /// Without patterns, and with them.
    clues: [ClueSizes; 2],
    digest: RefCell<Digest>,
    /// `None` until the view is first moved.
    lens: Option<Lens>,
    pan: Option<Pan>,
    tool: Tool,
    ink: Ink,
    cursor: Cursor,
    stroke: Option<(Stroke, Holder)>,
    /// With the time at which it next acts.
    held: Option<(Held, Option<u64>)>,
    advice: Option<Advice>,
    /// The cells that were just inked.
    wet: (Vec<Cell>, Tween),
    bloom: Tween,
    /// A clock on show needs frames.
    is_clock_running: bool,
}

impl Sheet {
    fn holder(&self) -> Option<Holder> {
        self.stroke.map(|(_, holder)| holder)
    }

    fn has_patterns(&self, profile: &Profile) -> bool {
        let settings = profile.settings();
        // High contrast leaves the inks as they are, so it tells them apart in this way.
        let is_asked = settings.high_contrast || settings.aids.is_on(Aid::Patterns);
        self.needs_patterns || self.colour_count > 0 && is_asked
    }

    fn inking<'a>(&self, level: &'a Nonogram, profile: &Profile) -> Inking<'a> {
        Inking { colours: level.colours(), has_patterns: self.has_patterns(profile) }
    }

    fn message(&self, game: &SessionOf<Self>, view: &View) -> String {
        let (env, layout) = (view.env, self.layout_in(view));
        let said = match &self.advice {
            Some(advice) => return advice.message(game, env),
            _ if self.holder() == Some(Holder::Pad) => phrase::NONOGRAM_PAD_LINE,
            _ if self.cursor.clues.is_some() => phrase::NONOGRAM_ON_CLUES,
            _ if self.tool != Tool::Fill => {
                let name = env.language.get(self.tool.name_and_icon().0);
                return env.language.fill(phrase::TOOL_IN_HAND, &[&name]);
            }
            _ if layout.pad.is_some() => phrase::NONOGRAM_PAD,
            _ if view.lesson.is_some() => return view.lesson_or(phrase::NONOGRAM_BY_INPUT),
            _ if !game.can_undo()
                && !self.has_patterns(view.profile)
                && inking::may_need_patterns(game.level().colours()) =>
            {
                phrase::INKS_MAY_LOOK_ALIKE
            }
            _ if !layout.camera.shows_all() => {
                return env.explain(phrase::NONOGRAM_ZOOMED_BY_INPUT);
            }
            _ if self.colour_count > 0 => return env.explain(phrase::NONOGRAM_COLOUR_BY_INPUT),
            _ => return env.explain(phrase::NONOGRAM_BY_INPUT),
        };
        env.language.get(said).to_owned()
    }

    /// One undo step.
    fn play(moves: Vec<Move>, turn: &Turn<Self>) -> Reply<Move> {
        let crosses = turn.profile.settings().aids.is_on(Aid::AutoCross);
        Reply::Play(if crosses { auto_cross::with_crosses(turn.game, moves) } else { moves })
    }
}

impl Board for Sheet {
    type Puzzle = Nonogram;
    type Action = Action;

    const DESCRIPTOR: &Descriptor = &descriptor::DESCRIPTOR;
    const NEEDS: Needs =
        Needs { status: ROW, tray: Tray::Plain, has_tall_tools: true, zooms: true };
    const REPLAY_STEP_MS: u64 = 180;
    const RECORDED: Option<Recorded<Move>> = Some(Entry::steps);

    fn new(level: &Nonogram) -> Self {
        Self {
            size: level.size(),
            colour_count: level.colours().len(),
            needs_patterns: inking::needs_patterns(level.colours()),
            clues: [false, true].map(|has_patterns| ClueSizes::new(level, has_patterns)),
            digest: RefCell::new(Digest::new(level.size())),
            lens: None,
            pan: None,
            tool: Tool::Fill,
            ink: Ink::A,
            cursor: Cursor::on(Cell { column: 0, row: 0 }),
            stroke: None,
            held: None,
            advice: None,
            wet: Default::default(),
            bloom: Tween::default(),
            is_clock_running: false,
        }
    }

    fn swatch_count(&self) -> usize {
        self.colour_count
    }

    fn draw(&self, canvas: &mut Canvas, game: &SessionOf<Self>, view: &View) {
        draw::sheet(canvas, self, game, view);
    }

    fn trace(
        &self,
        canvas: &mut Canvas,
        _: &SessionOf<Self>,
        view: &View,
        moves: &[Move],
        _: Trail,
    ) {
        draw::marks_in_question(canvas, &self.layout_in(view), moves);
    }

    fn dwell_on(&mut self, moves: &[Move], reason: Option<&Deduction>, turn: &mut Turn<Self>) {
        self.advice = None;
        match reason {
            Some(deduction) => self.explain(deduction.clone(), turn),
            None => self.show_one_of(moves.iter().map(|next| next.cell), turn),
        }
    }

    fn spoken<'a>(&'a self, game: &'a SessionOf<Self>, language: Language) -> Box<dyn Spoken + 'a> {
        Box::new(spoken::Words { sheet: self, game, language })
    }

    fn tell_moves(game: &SessionOf<Self>, moves: &[Move], language: Language) -> String {
        spoken::tell_moves(game.level(), moves, language)
    }

    fn panel(&self, game: &SessionOf<Self>, view: &View) -> Panel<Action> {
        let mut size = format!("{} × {}", self.size.width, self.size.height);
        if view.is_live && view.profile.settings().aids.is_on(Aid::Clock) {
            size += &format!(" · {}", clock(game.history().elapsed_ms, Precision::Seconds));
        }
        let escape = self.advice.as_ref().map(|advice| match advice {
            Advice::Working(_) => Action::Stop,
            _ => Action::Dismiss,
        });
        let panel = Panel::new(size, self.message(game, view));
        let hint_goes_on = self.is_taught_by(Teacher::Hint);
        self.with_buttons(Panel { escape, hint_goes_on, ..panel }, game, view)
    }

    fn look(&mut self, input: Input, turn: &Turn<Self>) {
        if !turn.game.is_won() {
            self.browse(input, turn);
        }
    }

    fn input(&mut self, input: Input, turn: &mut Turn<Self>) -> Reply<Move> {
        match input {
            Input::Repeat(Key::Backspace) | Input::Text(_) | Input::Retype | Input::Copy => {}
            Input::Key(key) | Input::Repeat(key) => return self.key(key, turn),
            Input::KeyUp(key) if self.holder() == Some(Holder::Key(key)) => {
                return self.lift(turn);
            }
            Input::Choose(cell) if self.size.contains(cell) && self.stroke.is_none() => {
                self.cursor = Cursor::on(cell);
                return self.pad_key(PadKey::Mark, turn);
            }
            Input::KeyUp(_) | Input::Focus(_) | Input::Activate(_) | Input::Choose(_) => {}
            Input::Hover(point) => self.hover(point, turn),
            Input::Press(contact) => return self.press(contact, turn),
            Input::Drag(contact) => self.drag(contact, turn),
            Input::Release(contact) => return self.release(contact, turn),
            Input::Cancel => (self.stroke, self.pan, self.held) = (None, None, None),
            Input::Pinch(_) | Input::Wheel { .. } => self.browse(input, turn),
        }
        Reply::Nothing
    }

    fn act(&mut self, action: Action, turn: &mut Turn<Self>) -> Reply<Move> {
        self.obey(action, turn)
    }

    /// A line on the cursor pad may stay open for any time, and looks drawn.
    fn finish_gesture(&mut self, before: Option<Action>, turn: &mut Turn<Self>) -> Reply<Move> {
        let is_due = self.holder() == Some(Holder::Pad) && before != Some(Action::Zoom);
        if is_due { self.lift(turn) } else { Reply::Nothing }
    }

    fn viewpoint(&self) -> Viewpoint {
        let tool = Tool::all().position(|tool| tool == self.tool).unwrap_or_default();
        Viewpoint {
            tool: tool + Tool::all().count() * self.ink.index(),
            lens: self.lens.map(Lens::to_saved),
        }
    }

    fn look_from(&mut self, Viewpoint { tool, lens }: Viewpoint) {
        let (ink, tool) = (tool / Tool::all().count(), tool % Tool::all().count());
        self.tool = Tool::all().nth(tool).unwrap_or(Tool::Fill);
        self.ink = Ink::ALL[..self.colour_count].get(ink).copied().unwrap_or_default();
        self.lens = lens.map(Lens::from_saved);
    }

    fn hint(&mut self, turn: &mut Turn<Self>) -> Reply<Move> {
        self.ask(Teacher::Hint, turn)
    }

    fn think(&mut self, turn: &mut Turn<Self>) -> Reply<Move> {
        self.is_clock_running = turn.profile.settings().aids.is_on(Aid::Clock);
        match self.repeat(turn) {
            Reply::Nothing => self.work(turn),
            reply => reply,
        }
    }

    fn changed(&mut self, before: &Position, moves: &[Move], turn: &mut Turn<Self>) {
        self.advice = self.advice.take().and_then(Advice::after_change);
        let (level, position) = (turn.game.level(), turn.game.position());
        let is_inked = |next: &&Move| next.edit.ink().is_some();
        let inked: Vec<_> = moves.iter().filter(is_inked).map(|next| next.cell).collect();
        if !moves.is_empty() {
            turn.sound(if inked.is_empty() { Sound::Cross } else { Sound::Fill });
        }
        self.wet = (inked, Tween::start(&turn.env, 2 * MOVE_MS));
        if turn.game.is_won() {
            (self.lens, self.stroke, self.held) = (None, None, None);
            self.is_clock_running = false;
            self.bloom = Tween::start(&turn.env, BLOOM_MS);
        } else {
            let differs = |&cell: &Cell| before.mark(cell) != position.mark(cell);
            self.show_one_of(level.size().cells().filter(differs), turn);
        }
    }

    fn is_busy(&self, env: &Env) -> bool {
        matches!(self.advice, Some(Advice::Working(_)))
            || self.held.is_some_and(|(_, due)| due.is_some())
            || self.is_clock_running
            || self.wet.1.is_running(env)
            || self.bloom.is_running(env)
    }
}
