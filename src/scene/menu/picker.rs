//! Choosing what to play within one puzzle.

use crate::scene::library::{Preview, Shelf, grade_some, tiles};
use crate::scene::prelude::*;
use crate::scene::puzzles::descriptor;

const MOST_UNFINISHED: usize = 24;
const WIDE_BUTTON: i32 = 72;
const NARROW_BUTTON: i32 = 44;

pub(crate) struct Picker {
    puzzle: &'static Descriptor,
    shelf: Shelf,
    /// The latest games in progress, by code.
    unfinished: Vec<(String, Preview)>,
}

impl Picker {
    pub(crate) fn new(kind: Kind) -> Self {
        Self { puzzle: descriptor(kind), shelf: Shelf::default(), unfinished: Vec::new() }
    }

    fn unfinished_mode(&self, profile: &Profile) -> Option<(Mode, Phrase)> {
        (self.puzzle.modes.as_ref()?.unfinished)(profile)
    }

    /// The way straight into a game, and the way past the packs to the other modes.
    fn lead(&self, ui: &mut Ui<Choice>, column: &mut Rect, profile: &Profile) {
        let height = ui.touch().max(TALL_BUTTON) + 4;
        if let Some((mode, label)) = self.unfinished_mode(profile) {
            let resume = button(Choice::Start(mode), label, icon::PLAY);
            ui.button(column.cut_top(height), resume.primary());
        }
        let mut row = column.cut_top(height);
        if let Some(next) = self.shelf.suggestion() {
            let label = if self.shelf.is_begun() { phrase::CONTINUE } else { phrase::PLAY_NEXT };
            let place = row.cut_left(row.w - (row.w / 4).max(NARROW_BUTTON));
            level_button(ui, place, (Choice::Suggestion, label), true, next);
        }
        ui.button(row, button(Choice::Modes, phrase::MODES, icon::ENDLESS).letter('M'));
    }

    /// The other ways to come by a level.
    fn pack_modes(&self, ui: &mut Ui<Choice>, column: &mut Rect) {
        let height = ui.touch().max(TALL_BUTTON);
        heading(ui, column, phrase::MORE_LEVELS, self.puzzle.accent);
        let endless = button(Choice::Endless, phrase::ENDLESS, icon::ENDLESS);
        let create = button(Choice::Create, phrase::CREATE, icon::CREATE).letter('C');
        let [open, paste] = import_buttons(Choice::OpenFiles, Choice::Paste);
        // The first label is the longest in Japanese, and equal shares would hide them all.
        let mut row = column.cut_top(height);
        let place = match row.w - WIDE_BUTTON < 3 * NARROW_BUTTON {
            true => std::mem::replace(&mut row, column.cut_top(height)),
            false => row.cut_left((row.w / 4).max(WIDE_BUTTON)),
        };
        ui.button(place, endless.letter('E'));
        ui.buttons(row, 3, &[create.enabled(self.puzzle.editor.is_some()), open, paste]);
    }

    fn games_in_progress(&self, ui: &mut Ui<Choice>, column: &mut Rect) {
        let title = ui.say(phrase::IN_PROGRESS);
        if !self.unfinished.is_empty() {
            heading(ui, column, title, self.puzzle.accent);
        }
        let place = tiles(self.unfinished.len(), self.puzzle.goal).cut(column);
        for (index, (_, preview)) in self.unfinished.iter().enumerate() {
            let button = Button::new(Choice::Unfinished(index), format!("{title} {}", index + 1));
            preview.tile(ui, place(index), &button, "");
        }
    }
}

impl Screen for Picker {
    type Action = Choice;

    fn view(&self, ui: &mut Ui<Choice>, profile: &Profile) {
        let puzzle = self.puzzle;
        let help = button(Choice::Help, phrase::HOW_TO_PLAY, icon::HELP).letter('?').unlabelled();
        let the_box = button(Choice::TheBox, phrase::THE_BOX, icon::BOX).letter('B').unlabelled();
        let page = ui.page(puzzle.name, Choice::Back, &[the_box, help]);
        let area = banner(ui, page, puzzle, puzzle.about);
        ui.scrolling(area, |ui, column| {
            undo_removal(ui, column, Choice::UndoRemoval, profile.removal(puzzle.kind));
            self.lead(ui, column, profile);
            self.shelf.draw(ui, column, puzzle.kind, Choice::Pack);
            if let Some(modes) = &puzzle.modes {
                (modes.draw)(ui, column, profile);
            }
            if puzzle.endless.is_some() {
                self.pack_modes(ui, column);
            }
            self.games_in_progress(ui, column);
        });
    }

    fn tick(&mut self, _: &mut Context) {
        grade_some(self.unfinished.iter_mut().map(|(_, preview)| preview));
    }

    fn is_busy(&self, _: &Env) -> bool {
        self.unfinished.iter().any(|(_, preview)| preview.awaits_grade())
    }

    fn tune(&self) -> Option<Tune> {
        Some(self.puzzle.tune)
    }

    fn act(&mut self, choice: Choice, cx: &mut Context) -> Transition {
        let kind = self.puzzle.kind;
        let next = match choice {
            Choice::Back => return Transition::Back,
            Choice::Help => Some(Route::Help(kind, None)),
            Choice::TheBox => Some(Route::TrickBox(kind)),
            Choice::Start(mode) => self.puzzle.modes.as_ref().and_then(|it| (it.start)(mode, cx)),
            Choice::Rankings(shown) => Some(Route::Rankings { shown, is_online: false }),
            Choice::Suggestion => {
                self.shelf.suggestion().cloned().and_then(Playlist::at).map(Route::Play)
            }
            Choice::Modes => None,
            Choice::Endless => Some(Route::Endless(kind)),
            Choice::Create => self.puzzle.editor.map(Route::Editor),
            Choice::OpenFiles | Choice::Paste => {
                cx.ask(if choice == Choice::Paste { Request::Paste } else { Request::OpenFiles });
                None
            }
            Choice::UndoRemoval => {
                cx.profile.undo_removal(kind);
                cx.announce(phrase::REMOVAL_UNDONE);
                self.reveal(cx);
                None
            }
            Choice::Pack(row) => Some(Route::Browser(kind, self.shelf.entrance(row, &cx.profile))),
            Choice::Unfinished(index) => {
                Playlist::of_code(&self.unfinished[index].0, &cx.profile).map(Route::Play)
            }
        };
        next.map_or(Transition::Stay, Transition::Open)
    }

    fn jump(&self, choice: Choice) -> Option<Choice> {
        let first =
            self.puzzle.modes.as_ref().map_or(Choice::Endless, |it| Choice::Start(it.first));
        (choice == Choice::Modes).then_some(first)
    }

    fn reveal(&mut self, cx: &Context) -> Option<Choice> {
        self.shelf = Shelf::new(self.puzzle.kind, cx);
        let codes = cx.profile.unfinished().into_iter();
        let codes = codes.filter(|code| code::kind_of(code) == Some(self.puzzle.kind));
        let game = |code: &str| Some((code.to_owned(), Preview::new(code, &cx.profile)?));
        self.unfinished = codes.filter_map(game).take(MOST_UNFINISHED).collect();
        self.unfinished_mode(&cx.profile).map(|(mode, _)| Choice::Start(mode))
    }
}
