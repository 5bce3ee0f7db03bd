//! How to play: three pictures of the rules, then the controls.

use crate::scene::prelude::*;
use crate::scene::puzzles::descriptor;

const PICTURES: u8 = 3;
const PAGES: u8 = PICTURES + 1;

pub(crate) struct Help {
    puzzle: &'static Descriptor,
    page: u8,
    /// Where the player was going when the rules came up.
    destination: Option<Box<Route>>,
    /// Of the level that lies there, which a reload must not lose.
    code: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Back,
    Previous,
    Next,
    Skip,
}

impl Help {
    pub(crate) fn new(kind: Kind, destination: Option<Box<Route>>) -> Self {
        let code = match destination.as_deref() {
            Some(Route::Play(playlist)) => Some(playlist.link()),
            _ => None,
        };
        Self { puzzle: descriptor(kind), page: 1, destination, code }
    }
}

/// A list with an item for each line of `text`. What precedes a colon names a key, and stands out.
fn controls(ui: &mut Ui<Action>, text: &str, area: Rect, colour: Colour) {
    const BULLET: i32 = 7;
    let width = if ui.env.viewport.pours() { i32::MAX } else { area.w - BULLET };
    let items: Vec<_> = text.lines().map(|item| wrap(Face::Text, item, width)).collect();
    let widest = items.iter().flatten().map(|line| Face::Text.width(line)).max().unwrap_or(0);
    let (count, height) = (items.len() as i32, items.iter().flatten().count() as i32 * LINE);
    let gap = ((area.h - height) / count).clamp(0, 7);
    let mut column = area.centred(widest + BULLET, height + gap * (count - 1));
    for (lines, item) in items.into_iter().zip(text.lines()) {
        let start = ui.transcript.end();
        ui.fill(Rect::new(column.x, column.y + 5, 3, 3), colour);
        for line in lines {
            let mut row = column.cut_top(LINE);
            row.cut_left(BULLET);
            let (keys, meaning) = line.split_at(line.find(": ").map_or(0, |colon| colon + 1));
            if !keys.is_empty() {
                ui.line(keys, row.cut_left(Face::Text.width(keys) + 1), Align::Left, colour);
            }
            ui.line(meaning, row, Align::Left, palette::CREAM);
        }
        ui.transcript.retell_from(start, Voice::Plain, item);
        column.cut_top(gap);
    }
}

impl Screen for Help {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, _: &Profile) {
        let Self { puzzle, page, .. } = *self;
        let title = format!("{} {page}/{PAGES}", ui.say(phrase::HOW_TO_PLAY));
        let skip = button(Action::Skip, phrase::SKIP, icon::CLOSE).letter('X').unlabelled();
        let mut area = ui.page(&title, Action::Back, &[skip]).inset(4, 3).at_most_wide(400);
        let next = match page {
            PAGES => button(Action::Next, phrase::LETS_PLAY, icon::PLAY),
            _ => button(Action::Next, phrase::NEXT, icon::NEXT),
        };
        let previous = button(Action::Previous, phrase::PREVIOUS, icon::BACK).enabled(page > 1);
        let footer = area.cut_bottom(ui.touch()).at_most_wide(240);
        ui.buttons(footer, 2, &[previous, next.primary()]);

        area.cut_bottom(2);
        let panel = area.centred(area.w, area.h.min(250));
        ui.frame(puzzle.card, panel);
        let mut inside = panel.inset(8, 6);
        if page <= PICTURES {
            let ((pictures, captions), index) = (puzzle.rules, usize::from(page - 1));
            let caption = ui.say(captions[index]);
            let lines = wrap(Face::Text, caption, inside.w).len() as i32;
            let height = (lines * LINE + 2).max(inside.h / 4);
            ui.paragraph(caption, inside.cut_bottom(height), Align::Centre, palette::CREAM);
            ui.sprite_fitted(pictures[index], inside, 2);
        } else {
            controls(ui, &ui.env.explain(puzzle.controls), inside, puzzle.accent);
            let keys = ui.env.at_keyboard().with_keys(phrase::SPOKEN_KEYS);
            ui.tell(Voice::Plain, &keys, Rect::default());
        }
    }

    fn level_code(&self) -> Option<&str> {
        self.code.as_deref()
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        match action {
            Action::Previous => self.page -= 1,
            Action::Next if self.page < PAGES => self.page += 1,
            Action::Back => return Transition::Back,
            Action::Next | Action::Skip => return Transition::onward(&mut self.destination),
        }
        Transition::Stay
    }
}
