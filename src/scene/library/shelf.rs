//! The packs of one puzzle, as rows with their progress.

use super::Preview;
use crate::catalog::{Pack, Place, Tally};
use crate::scene::prelude::*;
use crate::scene::puzzles::descriptor;

const ROW_HEIGHT: i32 = 40;
const COVER: i32 = 36;

#[derive(Default)]
pub(crate) struct Shelf {
    rows: Vec<Row>,
    /// The level to play now: the next unsolved one of the pack played last.
    suggestion: Option<Place>,
    is_begun: bool,
}

struct Row {
    pack: Pack,
    tally: Tally,
    cover: Option<Preview>,
}

impl Row {
    fn new(pack: Pack, profile: &Profile) -> Self {
        let solved = (0..pack.len()).rfind(|&index| pack.is_solved(index, profile) == Some(true));
        let code = solved.into_iter().chain(0..pack.len()).find_map(|index| pack.code(index));
        let cover = code.and_then(|code| Preview::new(&code, profile));
        Self { tally: pack.tally(profile), cover, pack }
    }

    fn draw<A: Intent>(&self, ui: &mut Ui<A>, place: Rect, action: A, kind: Kind) {
        let title = ui.env.shortened(self.pack.title(ui.env.language), place.w - COVER - 14);
        let mut face = ui.blank_button(place, &Button::new(action, &title));
        let cover = face.cut_left(COVER).inset(1, 1);
        if let Some(preview) = &self.cover {
            preview.thumbnail(ui, cover);
        }
        face = face.centred(face.w - 8, 2 * LINE + 1);
        ui.line(&title, face.cut_top(LINE), Align::Left, palette::CREAM);
        draw_tally(ui, self.tally, face, descriptor(kind).accent);
    }
}

impl Shelf {
    pub(crate) fn new(kind: Kind, cx: &Context) -> Self {
        let profile = &cx.profile;
        let rows: Vec<_> = Pack::all(kind, profile).map(|pack| Row::new(pack, profile)).collect();
        let is_here = |place: &Place| rows.iter().any(|row| row.pack == place.pack);
        let resumed = || {
            let mut games = profile.unfinished().into_iter();
            Place::of_code(games.find(|code| code::kind_of(code) == Some(kind))?, profile)
        };
        // Wins have no date, so failing those this takes the last pack that is under way.
        let is_under_way = |row: &&Row| row.tally.solved > 0 && !row.tally.is_complete();
        let begun = || rows.iter().rfind(is_under_way).map(|row| row.pack.at(0));
        let latest = Place::last_opened(profile).filter(is_here).or_else(resumed).or_else(begun);
        let is_begun = resumed().is_some() || rows.iter().any(|row| row.tally.solved > 0);
        let mut starts = latest.into_iter().chain(rows.iter().map(|row| row.pack.at(0)));
        let suggestion = starts
            .find_map(|Place { pack, index }| Some(pack.at(pack.unsolved_from(index, profile)?)));
        Self { rows, suggestion, is_begun }
    }

    /// Whether any of its levels has been won, or left half played.
    pub(crate) fn is_begun(&self) -> bool {
        self.is_begun
    }

    pub(crate) fn suggestion(&self) -> Option<&Place> {
        self.suggestion.as_ref()
    }

    /// The first unsolved level of a pack, or else its first.
    pub(crate) fn entrance(&self, row: usize, profile: &Profile) -> Place {
        let pack = &self.rows[row].pack;
        pack.at(pack.unsolved_from(0, profile).unwrap_or(0))
    }

    /// The player's own packs come first, since they were asked for.
    pub(crate) fn draw<A: Intent>(
        &self,
        ui: &mut Ui<A>,
        column: &mut Rect,
        kind: Kind,
        open: fn(usize) -> A,
    ) {
        let shipped = self.rows.partition_point(|row| row.pack.id().is_none());
        for (title, rows) in
            [(phrase::YOUR_PACKS, shipped..self.rows.len()), (phrase::PACKS, 0..shipped)]
        {
            if !rows.is_empty() {
                heading(ui, column, title, descriptor(kind).accent);
            }
            let row_height = ROW_HEIGHT.max(ui.touch());
            let place = Grid { count: rows.len(), least_width: 170, row_height }.cut(column);
            for (cell, row) in rows.enumerate() {
                self.rows[row].draw(ui, place(cell), open(row), kind);
            }
        }
    }
}
