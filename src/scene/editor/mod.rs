//! Drawing a level of any puzzle that has an [`Easel`]: undo, sizing, checking and saving.

mod check;
mod details;
mod easel;
mod gesture;
mod made;
mod mending;
mod saving;
mod spoken;
mod swatches;
mod tracing;
mod view;

pub(super) use details::LevelDetails;
pub(super) use easel::{
    Brush, Command, Easel, Finding, Margins, Mended, Mender, Overlay, Palette, Sheets, Traced,
};
pub(super) use made::MadeLevel;

use crate::format::Picture;
use crate::profile::{Draft, KeptDrawing, Viewed, Viewpoint};
use crate::puzzle::drawing::{Drawing, MissingPart};
use crate::scene::prelude::*;
use check::Check;
use easel::Tool;
use gesture::Drag;
use mending::Mending;
use saving::Saving;
use tracing::Tracing;

const SHORTEST_SIDE: u8 = 3;
const MOST_STEPS: usize = 2_000;

pub(crate) struct Editor<E: Easel> {
    /// What is on show: the present step, and any stroke or adjustment under way.
    draft: Draft<E::Drawing>,
    history: Vec<Step<E::Drawing>>,
    step: usize,
    mode: Mode<E::Drawing>,
    dialog: Option<Dialog>,
    tool: Tool<E::Pen>,
    sheet: usize,
    cursor: Cell,
    lens: Lens,
    drag: Option<Drag<E::Pen>>,
    /// What the arrows paint while Space is down.
    held_brush: Option<Brush<E::Pen>>,
    check: Check<E>,
}

struct Step<D> {
    draft: Draft<D>,
    /// It is no edit of the step before, but another drawing.
    is_fresh_start: bool,
}

enum Mode<D> {
    Drawing,
    Sizing,
    Tracing(Tracing),
    Mending(Mending<D>),
}

enum Dialog {
    Menu,
    /// Whether to save over the level that the draft began as.
    Replace(Saving),
    Colours,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action<P> {
    Back,
    Take(Tool<P>),
    Show(usize),
    Command,
    Undo,
    Redo,
    Resize,
    Adjust(Direction),
    Invert,
    TraceInColour,
    AskColour,
    AddColour(Colour),
    Mend,
    Accept,
    Test,
    OpenMenu,
    Close,
    Save(Saving),
    Share,
    Clear,
    OpenPicture,
}

impl<E: Easel> Editor<E> {
    /// Opens the draft where the player left it, with the earlier ones as steps to undo to. A level
    /// that they `made` then takes its place.
    pub(crate) fn new(made: Option<Draft>, cx: &mut Context) -> Self {
        let kind = E::Drawing::KIND;
        let draft = Self::kept(&cx.profile).unwrap_or_else(Self::blank);
        let earlier = cx.profile.earlier_drafts(kind).iter().cloned().filter_map(Draft::typed);
        let steps =
            earlier.chain([draft.clone()]).map(|draft| Step { draft, is_fresh_start: true });
        let history: Vec<_> = steps.collect();
        let (Size { width, height }, viewpoint) =
            (draft.drawing.size(), cx.profile.viewpoint(Viewed::Editor(kind)));
        let mut editor = Self {
            step: history.len() - 1,
            history,
            mode: Mode::Drawing,
            dialog: None,
            tool: easel::tools::<E>()
                .nth(viewpoint.tool)
                .map_or(Tool::Pen(E::PENS[0].0), |(tool, ..)| tool),
            sheet: 0,
            cursor: Cell { column: width / 2, row: height / 2 },
            lens: viewpoint.lens.map(Lens::from_saved).unwrap_or_default(),
            drag: None,
            held_brush: None,
            check: Check::new(&draft.drawing),
            draft,
        };
        if let Some(made) = made.and_then(Draft::typed) {
            editor.replace(made, cx);
        }
        editor
    }

    fn kept(profile: &Profile) -> Option<Draft<E::Drawing>> {
        profile.draft(E::Drawing::KIND)?.clone().typed()
    }

    fn keep_viewpoint(&self, cx: &mut Context) {
        let tool = easel::tools::<E>().position(|(tool, ..)| tool == self.tool).unwrap_or_default();
        // Zoomed right out, it has no corner worth keeping.
        let lens = (!self.camera(&cx.env).shows_all()).then(|| self.lens.to_saved());
        let (editor, viewpoint) = (Viewed::Editor(E::Drawing::KIND), Viewpoint { tool, lens });
        if cx.profile.viewpoint(editor) != viewpoint {
            cx.profile.note_viewpoint(editor, viewpoint);
        }
    }

    fn blank() -> Draft<E::Drawing> {
        Draft::new(E::Drawing::blank())
    }

    fn size(&self) -> Size {
        self.draft.drawing.size()
    }

    fn show(&mut self, draft: Draft<E::Drawing>) {
        let Size { width, height } = draft.drawing.size();
        let Cell { column, row } = self.cursor;
        self.cursor = Cell { column: column.min(width - 1), row: row.min(height - 1) };
        if draft.drawing.size() != self.size() {
            self.lens = Lens::default();
        }
        (self.draft, self.drag) = (draft, None);
        self.drop_lost_pen();
    }

    /// Drops whatever is under way.
    fn revert(&mut self) {
        self.mode = Mode::Drawing;
        self.show(self.history[self.step].draft.clone());
    }

    /// Makes what is on show one undo step. False if it is no change.
    fn record(&mut self, is_fresh_start: bool) -> bool {
        (self.mode, self.drag) = (Mode::Drawing, None);
        let is_change = self.draft != self.history[self.step].draft;
        if is_change {
            self.history.truncate(self.step + 1);
            if self.history.len() == MOST_STEPS {
                self.history.remove(0);
            }
            self.step = self.history.len();
            self.history.push(Step { draft: self.draft.clone(), is_fresh_start });
        }
        is_change
    }

    fn commit(&mut self, cx: &mut Context) {
        if let Mode::Tracing(_) = self.mode {
            self.replace(self.draft.clone(), cx);
        } else if self.record(false) {
            cx.profile.save_draft(&self.draft.to_any());
        }
    }

    fn replace(&mut self, draft: Draft<E::Drawing>, cx: &mut Context) {
        self.show(draft);
        if self.record(true) && cx.profile.begin_draft(&self.draft.to_any()) {
            cx.announce(phrase::DRAFT_KEPT);
        }
    }

    fn go_to(&mut self, step: usize, cx: &mut Context) {
        let left = std::mem::replace(&mut self.step, step.min(self.history.len() - 1));
        self.revert();
        if left != self.step && self.history[left.max(self.step)].is_fresh_start {
            cx.profile.begin_draft(&self.draft.to_any());
        } else {
            cx.profile.save_draft(&self.draft.to_any());
        }
        cx.sound(Sound::Undo);
    }

    fn adjust(&mut self, direction: Direction, cx: &mut Context) {
        let adjusted = if let Mode::Mending(_) = self.mode {
            None
        } else if let Mode::Tracing(tracing) = &mut self.mode {
            tracing.adjust(direction).then(|| Self::traced(tracing))
        } else {
            let (Size { width, height }, (across, down)) = (self.size(), direction.offset());
            let longest = E::Drawing::LONGEST_SIDE;
            let side = |now: u8, change: i32| {
                now.saturating_add_signed(change as i8).clamp(SHORTEST_SIDE.min(now), longest)
            };
            let size = Size { width: side(width, across), height: side(height, down) };
            // From the draft as it was, so that shrinking and growing again loses nothing.
            (size != self.size()).then(|| {
                let Draft { drawing, origin } = &self.history[self.step].draft;
                Draft { drawing: drawing.resized(size), origin: origin.clone() }
            })
        };
        cx.sound(if adjusted.is_some() { Sound::Select } else { Sound::Refuse });
        adjusted.into_iter().for_each(|draft| self.show(draft));
    }

    pub(crate) fn trace(&mut self, picture: Picture) {
        self.show_tracing(Tracing::new(picture, E::Drawing::LONGEST_SIDE));
    }

    fn traced(tracing: &Tracing) -> Draft<E::Drawing> {
        let (cells, colours) = tracing.cells();
        E::TRACED.map_or_else(Self::blank, |drawing_of| Draft::new(drawing_of(cells, colours)))
    }

    fn show_tracing(&mut self, tracing: Tracing) {
        self.show(Self::traced(&tracing));
        (self.mode, self.dialog, self.sheet) = (Mode::Tracing(tracing), None, 0);
    }

    /// Otherwise tells the player what is missing.
    fn level(&self, cx: &mut Context) -> Option<Level> {
        let refuse = |part: &MissingPart| {
            cx.notify(part.phrase());
            cx.sound(Sound::Refuse);
        };
        self.draft.drawing.level().inspect_err(refuse).ok()
    }

    fn send_code(&self, request: fn(String) -> Request, cx: &mut Context) {
        self.level(cx).into_iter().for_each(|level| cx.ask(request(code::write(&level))));
    }

    fn save(&mut self, saving: Saving, cx: &mut Context) -> Transition {
        let Some(code) = self.level(cx).as_ref().map(code::write) else { return Transition::Stay };
        let Some(transition) = saving.keep(&self.draft.to_any(), &code, cx) else {
            self.dialog = Some(Dialog::Replace(saving));
            return Transition::Stay;
        };
        self.draft.origin = Some(code);
        self.history[self.step].draft = self.draft.clone();
        cx.profile.save_draft(&self.draft.to_any());
        transition
    }
}

impl<E: Easel> Screen for Editor<E> {
    type Action = Action<E::Pen>;

    const HAS_BOARD: bool = true;

    fn view(&self, ui: &mut Ui<Self::Action>, _: &Profile) {
        self.draw(ui);
    }

    fn act(&mut self, action: Self::Action, cx: &mut Context) -> Transition {
        self.dialog = None;
        let is_drawing = matches!(self.mode, Mode::Drawing);
        if is_drawing {
            // A key may come in the middle of a stroke.
            self.commit(cx);
        }
        match action {
            Action::Back if is_drawing => return Transition::Back,
            Action::Back => self.revert(),
            Action::Take(tool) => self.tool = tool,
            Action::Show(sheet) => self.sheet = sheet,
            Action::Command => {
                E::COMMAND.into_iter().for_each(|command| (command.apply)(&mut self.draft.drawing));
                self.commit(cx);
            }
            Action::Undo => self.go_to(self.step.saturating_sub(1), cx),
            Action::Redo => self.go_to(self.step + 1, cx),
            Action::Resize => self.mode = Mode::Sizing,
            Action::Adjust(direction) => self.adjust(direction, cx),
            Action::Invert | Action::TraceInColour => {
                if let Mode::Tracing(mut tracing) = std::mem::replace(&mut self.mode, Mode::Drawing)
                {
                    tracing.is_inverted ^= action == Action::Invert;
                    tracing.is_in_colour ^= action == Action::TraceInColour;
                    self.show_tracing(tracing);
                }
            }
            Action::AskColour => self.dialog = Some(Dialog::Colours),
            Action::AddColour(colour) => self.add_colour(colour, cx),
            Action::Mend => self.begin_mending(),
            Action::Accept => self.commit(cx),
            Action::Test => {
                if let Some(level) = self.level(cx) {
                    return Transition::Open(Route::Play(Playlist::trial(level)));
                }
            }
            Action::OpenMenu => self.dialog = Some(Dialog::Menu),
            Action::Close => {}
            Action::Save(saving) => return self.save(saving, cx),
            Action::Share => self.send_code(Request::Share, cx),
            Action::Clear => self.replace(Self::blank(), cx),
            Action::OpenPicture => cx.ask(Request::OpenFiles),
        }
        self.keep_viewpoint(cx);
        Transition::Stay
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        if let Input::Copy = input {
            return self.send_code(Request::Copy, cx);
        }
        if matches!(input, Input::Cancel) || matches!(input, Input::KeyUp(key) if key.acts()) {
            self.held_brush = None;
        }
        if self.dialog.is_none() {
            self.gesture(input, cx);
        }
        if !input.is_under_way() {
            self.keep_viewpoint(cx);
        }
    }

    fn spoken(&self, language: Language) -> Option<Box<dyn Spoken + '_>> {
        Some(Box::new(spoken::Words::new(self, language)))
    }

    /// What another copy has drawn becomes the next step.
    fn reveal(&mut self, cx: &Context) -> Option<Self::Action> {
        let kept = Self::kept(&cx.profile).filter(|kept| *kept != self.history[self.step].draft)?;
        self.show(kept);
        self.record(true);
        None
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.advance_mending(cx) {
            return;
        }
        if self.check.drawing != self.draft.drawing {
            self.check = Check::new(&self.draft.drawing);
        }
        self.check.advance();
    }

    fn suspend(&mut self, _: &mut Context) {
        self.held_brush = None;
    }

    fn tune(&self) -> Option<Tune> {
        Some(E::DESCRIPTOR.tune)
    }

    fn is_busy(&self, _: &Env) -> bool {
        matches!(self.mode, Mode::Mending(Mending::Searching(_)))
            || self.check.is_running()
            || self.check.drawing != self.draft.drawing
    }
}
