//! The parts that pages are made of.

use super::Descriptor;
use crate::catalog::{Pack, Place, Stars, Tally};
use crate::language::{Phrase, Text, phrase};
use crate::profile::MOST_STARS;
use crate::profile::Removal;
use crate::puzzle::Difficulty;
use crate::ui::{
    Align, Button, Colour, Face, ICON, Intent, LINE, Point, Rect, Sprite, Surface, Ui, Voice,
    button, grouped, icon, palette, wrap,
};

/// Room for two lines, or for a label under an icon.
pub(crate) const TALL_BUTTON: i32 = 34;

/// Draws a puzzle's picture with a few words, and returns the room that they leave.
pub(crate) fn banner(ui: &mut Surface, mut area: Rect, puzzle: &Descriptor, blurb: Phrase) -> Rect {
    if ui.env.viewport.is_portrait() {
        let mut banner = area.cut_top(56).inset(4, 2).at_most_wide(280);
        ui.sprite_fitted(puzzle.art, banner.cut_left(68).shifted(-2, 0), 1);
        ui.paragraph(blurb, banner.inset(2, 0), Align::Left, palette::SAND);
    } else {
        area = area.at_most_wide(560);
        let side = area.cut_left(area.w / 3).inset(4, 6);
        let mut card = side.centred(side.w, side.h.min(side.w + 40));
        ui.frame(puzzle.card, card);
        card = card.inset(5, 6);
        ui.paragraph(blurb, card.cut_bottom(4 * LINE), Align::Centre, palette::SAND);
        ui.sprite_fitted(puzzle.art, card, 2);
    }
    area
}

/// Cuts a heading from a column, and gives its row, which has room for a remark at the right.
pub(crate) fn heading(ui: &mut Surface, column: &mut Rect, title: impl Text, ink: Colour) -> Rect {
    column.cut_top(3);
    let row = column.cut_top(LINE + 2).inset(2, 0);
    let title = ui.env.shortened(title.shown(ui.env.language), row.w);
    ui.line(title, row, Align::Left, ink);
    ui.transcript.voice_last(Voice::Heading);
    row
}

/// Cuts a button for each difficulty, with what it means.
pub(crate) fn difficulties<A: Intent>(
    ui: &mut Ui<A>,
    column: &mut Rect,
    action: impl Fn(Difficulty) -> A,
    meanings: [Phrase; 3],
) {
    for (difficulty, meaning) in Difficulty::ALL.into_iter().zip(meanings) {
        let name = difficulty.name();
        let button = Button::new(action(difficulty), name);
        let place = column.cut_top(ui.touch().max(2 * LINE + 10));
        let mut face = ui.blank_button(place, &button.first_choice(difficulty == Difficulty::Easy));
        face = face.centred(face.w - 6, 2 * LINE);
        let mut top = face.cut_top(LINE);
        ui.line(name, top, Align::Left, palette::CREAM);
        for _ in 0..=difficulty as u8 {
            ui.sprite_centred(icon::STAR, top.cut_right(12).centre());
        }
        ui.line(meaning, face, Align::Left, palette::SAND);
    }
}

/// A button with the level that it leads to under its label.
pub(crate) fn level_button<A: Intent>(
    ui: &mut Ui<A>,
    place: Rect,
    (action, label): (A, Phrase),
    is_primary: bool,
    level: &Place,
) {
    let button = Button::new(action, label).stressed(is_primary).first_choice(is_primary);
    let mut face = ui.blank_button(place, &button);
    ui.sprite_centred(icon::PLAY, face.cut_left(ICON + 8).centre());
    face = face.centred(face.w, 2 * LINE);
    ui.line(label, face.cut_top(LINE), Align::Left, palette::WHITE);
    let number = format!(" {}", level.index + 1);
    let room = face.w - Face::Text.width(&number) - 2;
    let name = ui.env.shortened(level.pack.title(ui.env.language), room) + &number;
    ui.line(&name, face, Align::Left, palette::LEMON);
}

/// Cuts as many lines from a column as a text needs.
pub(crate) fn prose(ui: &mut Surface, column: &mut Rect, text: impl Text, colour: Colour) {
    lines(ui, column, text, Align::Left, colour);
    column.cut_top(3);
}

/// Likewise, with no gap after it.
pub(crate) fn lines(
    ui: &mut Surface,
    column: &mut Rect,
    text: impl Text,
    align: Align,
    ink: Colour,
) {
    let (text, start) = (text.shown(ui.env.language), ui.transcript.end());
    let is_poured = ui.env.viewport.pours();
    for line in if is_poured { vec![text] } else { wrap(Face::Text, text, column.w - 4) } {
        ui.line(line, column.cut_top(LINE).inset(2, 0), align, ink);
    }
    ui.transcript.retell_from(start, Voice::Plain, text);
}

/// Draws a setting's name and returns the room for its buttons.
pub(crate) fn setting_row(ui: &mut Surface, column: &mut Rect, icon: Sprite, name: Phrase) -> Rect {
    let is_stacked = ui.env.viewport.is_portrait();
    let mut row = column.cut_top(ui.touch() + if is_stacked { LINE + 9 } else { 3 });
    let label = if is_stacked { row.cut_top(LINE + 7).shifted(0, 2) } else { row.cut_left(116) };
    let name = ui.say(name);
    ui.tally(icon, name, label.shifted(2, 0));
    ui.transcript.forget_last();
    ui.tell(Voice::Caption, name, row);
    row
}

pub(crate) fn import_buttons<A>(open: A, paste: A) -> [Button<A>; 2] {
    [
        button(open, phrase::OPEN_FILES, icon::FOLDER).letter('O'),
        button(paste, phrase::PASTE_LEVELS, icon::CLIPBOARD).letter('V'),
    ]
}

pub(crate) fn fraction(Tally { solved, total }: Tally) -> String {
    format!("{} / {}", grouped(&solved), grouped(&total))
}

/// The figures at the right of a row, and a gauge in what they leave.
pub(crate) fn draw_tally(ui: &mut Surface, tally: Tally, mut row: Rect, colour: Colour) {
    const LEAST_GAUGE: i32 = 12;
    let (text, ink) =
        (fraction(tally), if tally.is_complete() { palette::GOLD } else { palette::SAND });
    ui.line(&text, row.cut_right(Face::Text.width(&text) + 4), Align::Right, ink);
    if row.w >= LEAST_GAUGE {
        ui.gauge(row.centred(row.w, 6), tally.solved, tally.total, colour);
    }
}

/// `looks` are those of a star that is earned, and of one that is not.
pub(crate) fn draw_stars(
    ui: &mut Surface,
    stars: Stars,
    looks: [Sprite; 2],
    centre: Point,
    pitch: i32,
) {
    for star in 0..MOST_STARS {
        let place = centre.shifted((i32::from(star) - 1) * pitch, 0);
        ui.sprite_centred(looks[usize::from(star >= stars.count)], place);
    }
    let words = ui.env.language.fill(phrase::SPOKEN_STARS_OF, &[&stars.count, &MOST_STARS]);
    ui.tell(Voice::Plain, &words, Rect::at(centre, 1, 1));
}

/// Cuts a button that undoes a puzzle's latest removal, if there is one.
/// It is the removal's only notice, since a toast would cover it.
pub(crate) fn undo_removal<A: Intent>(
    ui: &mut Ui<A>,
    column: &mut Rect,
    action: A,
    removal: Option<&Removal>,
) {
    let Some(Removal { levels, index }) = removal else { return };
    let (language, place) = (ui.env.language, column.cut_top(ui.touch() + 4));
    let number = index.map(|index| format!(" {}", index + 1)).unwrap_or_default();
    let room =
        place.w - ICON - 16 - Face::Text.width(&language.fill(phrase::UNDO_REMOVAL, &[&number]));
    let name = ui.env.shortened(Pack::Imported(levels.clone()).title(language), room) + &number;
    ui.button(
        place,
        Button::new(action, language.fill(phrase::UNDO_REMOVAL, &[&name]))
            .icon(icon::UNDO)
            .letter('Z'),
    );
}
