//! Pegs in words: a peg and its jumps.

use super::PegBoard;
use crate::puzzle::pegs::{Grid, Hole, Loss, Move, Pegs};
use crate::scene::play::SessionOf;
use crate::scene::prelude::*;

/// By kind of peg.
const PEGS: [Phrase; 4] =
    [phrase::SPOKEN_PEG, phrase::SPOKEN_RED, phrase::SPOKEN_GREEN, phrase::SPOKEN_BLUE];

pub(super) struct Words<'a> {
    pub(super) board: &'a PegBoard,
    pub(super) game: &'a SessionOf<PegBoard>,
    pub(super) language: Language,
}

pub(super) fn tell_move(level: &Pegs, next: Move, language: Language) -> String {
    let place = |hole| language.place(level.board().cell(hole));
    match next {
        Move::Remove(hole) => language.fill(phrase::SPOKEN_REMOVE, &[&place(hole)]),
        Move::Jump { from, to } => language.fill(phrase::SPOKEN_JUMP, &[&place(from), &place(to)]),
    }
}

impl Words<'_> {
    /// Nothing if there are no holes.
    fn listing(&self, said: Phrase, holes: &mut dyn Iterator<Item = Hole>) -> String {
        let mut cells = Vec::from_iter(holes.map(|hole| self.game.level().board().cell(hole)));
        cells.sort_by_key(|cell| (cell.row, cell.column));
        self.language.listing(said, &cells)
    }
}

impl Spoken for Words<'_> {
    fn size(&self) -> Size {
        self.game.level().board().size()
    }

    fn cell(&self, Cell { column, row }: Cell) -> String {
        let (board, language) = (self.game.level().board(), self.language);
        let Some(hole) = board.hole_at(column.into(), row.into()) else {
            return language.get(phrase::SPOKEN_GAP).to_owned();
        };
        let peg = self.game.position().peg(hole).map(|peg| language.get(PEGS[peg as usize]));
        match (peg, board.goal() == Some(hole)) {
            (Some(peg), true) => language.fill(phrase::SPOKEN_IN_GOLD_HOLE, &[&peg]),
            (Some(peg), false) => peg.to_owned(),
            (None, true) => language.get(phrase::SPOKEN_GOLD_HOLE).to_owned(),
            (None, false) => language.get(phrase::SPOKEN_HOLE).to_owned(),
        }
    }

    fn cursor(&self) -> (Cell, String) {
        let (level, position, language) = (self.game.level(), self.game.position(), self.language);
        let (hole, selected) = (self.board.cursor, self.board.selected);
        let cell = level.board().cell(hole);
        let lands_here = |from| level.landings(position, from).any(|landing| landing == hole);
        let mut parts = vec![language.named(&language.place(cell), &self.cell(cell))];
        parts.extend((selected == Some(hole)).then(|| language.get(phrase::SPOKEN_CHOSEN).into()));
        parts.push(match position.peg(hole) {
            Some(_) if level.is_full(position) => String::new(),
            Some(_) if level.landings(position, hole).next().is_none() => {
                language.get(phrase::SPOKEN_NO_JUMP).to_owned()
            }
            Some(_) => self.listing(phrase::SPOKEN_JUMPS, &mut level.landings(position, hole)),
            None if selected.is_some_and(lands_here) => {
                language.get(phrase::SPOKEN_LANDS_HERE).to_owned()
            }
            None => String::new(),
        });
        (cell, language.sentences(&parts))
    }

    fn progress(&self) -> String {
        self.language.fill(phrase::SPOKEN_PEGS, &[&self.game.position().peg_count()])
    }

    fn advice(&self) -> String {
        match (self.board.advised(), self.board.loss()) {
            (Some(next), _) => tell_move(self.game.level(), next, self.language),
            (_, Some(Loss::Stranded(holes))) => {
                self.listing(phrase::SPOKEN_STRANDED, &mut holes.iter().copied())
            }
            _ if self.game.level().is_full(self.game.position()) => {
                self.listing(phrase::SPOKEN_STARRED, &mut self.board.openings.iter().copied())
            }
            _ => String::new(),
        }
    }

    fn summary(&self) -> String {
        let (level, position) = (self.game.level(), self.game.position());
        let can_jump = |&hole: &Hole| level.landings(position, hole).next().is_some();
        let movable = &mut level.board().holes().filter(can_jump);
        let is_triangle = level.board().grid() == Grid::Triangle;
        let grid = if is_triangle { self.language.get(phrase::SPOKEN_TRIANGLE) } else { "" };
        self.language.sentences(&[grid.to_owned(), self.listing(phrase::SPOKEN_MOVABLE, movable)])
    }
}
