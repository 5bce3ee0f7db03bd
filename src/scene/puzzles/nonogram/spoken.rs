//! Nonogram in words: a cell, and the clues of its row and column.

use super::Sheet;
use super::advice::Advice;
use super::cursor::lines_through;
use super::lesson::Sentence;
use super::stroke::Tool;
use crate::puzzle::nonogram::{Dot, Edit, Ink, Line, Mark, Move, Nonogram, Run};
use crate::scene::play::SessionOf;
use crate::scene::prelude::*;

pub(super) struct Words<'a> {
    pub(super) sheet: &'a Sheet,
    pub(super) game: &'a SessionOf<Sheet>,
    pub(super) language: Language,
}

fn ink_name(ink: Ink, language: Language) -> String {
    language.fill(phrase::INK_NUMBER, &[&(ink.index() + 1)])
}

fn dot_name(dot: Dot, language: Language) -> String {
    language.get(Tool::Dot(dot).name_and_icon().0).to_owned()
}

fn mark_name(level: &Nonogram, mark: Mark, language: Language) -> String {
    let name = match mark {
        Mark::Filled(ink) if level.is_in_colour() => return ink_name(ink, language),
        Mark::Filled(_) => phrase::SPOKEN_FILLED,
        Mark::Crossed => phrase::SPOKEN_CROSSED,
        Mark::Unknown => phrase::SPOKEN_BLANK,
    };
    language.get(name).to_owned()
}

/// "filled: row 1 column 2, 3. crossed: row 1 column 5."
pub(super) fn tell_moves(level: &Nonogram, moves: &[Move], language: Language) -> String {
    let mut edits = Vec::new();
    for next in moves {
        edits.extend((!edits.contains(&next.edit)).then_some(next.edit));
    }
    let told = edits.into_iter().map(|edit| {
        let name = match edit {
            Edit::Mark(mark) => mark_name(level, mark, language),
            Edit::Erase => mark_name(level, Mark::Unknown, language),
            Edit::ToggleDot(dot) => dot_name(dot, language),
        };
        let cells = moves.iter().filter(|next| next.edit == edit).map(|next| next.cell);
        language.named(&name, &language.places(&Vec::from_iter(cells)))
    });
    language.sentences(&Vec::from_iter(told))
}

impl Words<'_> {
    fn clue(&self, line: Line) -> String {
        let (level, language) = (self.game.level(), self.language);
        let run = |run: &Run| match level.is_in_colour() {
            true => language.fill(phrase::SPOKEN_RUN, &[&run.length, &ink_name(run.ink, language)]),
            false => run.length.to_string(),
        };
        let none = level.clue(line).is_empty().then(|| "0".to_owned());
        let is_done = level.is_satisfied(self.game.position(), line);
        let done = is_done.then(|| language.get(phrase::SPOKEN_DONE).to_owned());
        let runs = language.list(&mut level.clue(line).iter().map(run).chain(none).chain(done));
        language.named(&Sentence::about(phrase::SPOKEN_CLUE, line).text(language), &runs)
    }
}

impl Spoken for Words<'_> {
    fn size(&self) -> Size {
        self.sheet.size
    }

    fn cell(&self, cell: Cell) -> String {
        let (position, language) = (self.game.position(), self.language);
        let mark = mark_name(self.game.level(), position.mark(cell), language);
        let dots = Dot::ALL.into_iter().filter(|&dot| position.has_dot(cell, dot));
        dots.fold(mark, |words, dot| format!("{words} {}", dot_name(dot, language)))
    }

    fn margins(&self, cell: Cell) -> Option<[String; 2]> {
        Some(lines_through(cell).map(|line| self.clue(line)))
    }

    fn cursor(&self) -> (Cell, String) {
        let cell = self.sheet.cursor.cell;
        let [row, column] = lines_through(cell).map(|line| self.clue(line));
        let words = match self.sheet.cursor.clues {
            Some(line) => self.clue(line),
            None => self.language.sentences(&[self.cell(cell), row, column]),
        };
        (cell, words)
    }

    fn progress(&self) -> String {
        let (level, position) = (self.game.level(), self.game.position());
        let done = level.lines().filter(|&line| level.is_satisfied(position, line)).count();
        self.language.fill(phrase::SPOKEN_LINES_DONE, &[&done, &level.lines().count()])
    }

    fn advice(&self) -> String {
        let moves = match &self.sheet.advice {
            Some(Advice::Lesson { lesson, is_explained: true, .. }) => lesson.moves.clone(),
            Some(advice) => advice.line_moves(self.game),
            None => Vec::new(),
        };
        tell_moves(self.game.level(), &moves, self.language)
    }
}
