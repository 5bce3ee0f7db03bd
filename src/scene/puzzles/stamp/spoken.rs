//! Stamp in words: where the board and the target differ.

use crate::puzzle::stamp::{Board, Letter, Place, Position, Stamp};
use crate::scene::prelude::*;

pub(super) struct Words<'a> {
    pub(super) level: &'a Stamp,
    pub(super) position: Position,
    pub(super) frame: Place,
    /// The print that a hint has lit.
    pub(super) lit: Option<Place>,
    pub(super) language: Language,
}

pub(super) fn tell_place(level: &Stamp, place: Place, language: Language) -> String {
    let corner = language.place(place.corner);
    match level.dies().len() {
        1 => language.fill(phrase::SPOKEN_STAMP_AT, &[&corner]),
        _ => language.fill(phrase::SPOKEN_DIE_AT, &[&(place.die + 1), &corner]),
    }
}

impl Words<'_> {
    /// "S T, M P": the letters that `board` has in the cells of `shape`, by rows.
    fn letters(&self, board: Board, shape: Board) -> String {
        let cells = Vec::from_iter(shape.area().cells());
        let letter = |cell: &Cell| board.letter(*cell).map(|it| it.symbol().to_string());
        let row = |cells: &[Cell]| Vec::from_iter(cells.iter().filter_map(letter)).join(" ");
        self.language.list(&mut cells.chunk_by(|one, next| one.row == next.row).map(row))
    }

    fn differences(&self) -> Vec<Cell> {
        self.position.board.differences(self.level.target()).cells().collect()
    }
}

impl Spoken for Words<'_> {
    fn size(&self) -> Size {
        self.level.blank().size()
    }

    fn cell(&self, cell: Cell) -> String {
        let letter = |board: Board| board.letter(cell).map(Letter::symbol);
        match letter(self.position.board).zip(letter(self.level.target())) {
            Some((has, wants)) if has == wants => has.to_string(),
            Some((has, wants)) => self.language.fill(phrase::SPOKEN_WANTS, &[&has, &wants]),
            None => self.language.get(phrase::SPOKEN_GAP).to_owned(),
        }
    }

    fn cursor(&self) -> (Cell, String) {
        let Self { level, frame, language, .. } = *self;
        let effect = level.print(frame).map(|print| {
            let [prints, wanted] = [print, level.target()].map(|board| self.letters(board, print));
            language.fill(phrase::SPOKEN_PRINTS, &[&prints, &wanted])
        });
        let parts = [tell_place(level, frame, language), effect.unwrap_or_default()];
        (frame.corner, language.sentences(&parts))
    }

    fn progress(&self) -> String {
        let counts = [&self.differences().len() as _, &self.position.stamps_left as _];
        self.language.fill(phrase::SPOKEN_STAMP_PROGRESS, &counts)
    }

    fn advice(&self) -> String {
        self.lit.map_or_else(String::new, |place| tell_place(self.level, place, self.language))
    }

    fn summary(&self) -> String {
        let (target, language) = (self.level.target(), self.language);
        let die = |(&die, number): (&Board, usize)| {
            let name = language.fill(phrase::STAMP_NUMBER, &[&number]);
            language.named(&name, &self.letters(die, die))
        };
        let mut parts = Vec::from_iter(self.level.dies().iter().zip(1..).map(die));
        parts.push(language.fill(phrase::SPOKEN_TARGET, &[&self.letters(target, target)]));
        parts.push(language.listing(phrase::SPOKEN_DIFFER, &self.differences()));
        language.sentences(&parts)
    }
}
