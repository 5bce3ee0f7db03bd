//! A board in words: what each puzzle supplies, and the wordings that they share.

use std::ops::Range;

use crate::language::{Language, Phrase, phrase};
use crate::puzzle::{Cell, Size};

/// A longer list of cells ends in a count of the rest.
const MOST_PLACES: usize = 40;

pub(crate) trait Spoken {
    fn size(&self) -> Size;

    /// What lies there, in a word or two.
    fn cell(&self, cell: Cell) -> String;

    /// What stands beside a row, and above a column.
    fn margins(&self, _: Cell) -> Option<[String; 2]> {
        None
    }

    /// Where the player is, and all that matters there.
    fn cursor(&self) -> (Cell, String);

    /// How near the game is to its end.
    fn progress(&self) -> String {
        String::new()
    }

    /// Where the marks of a hint or a warning lie.
    fn advice(&self) -> String {
        String::new()
    }

    /// What a description of the whole board says before its rows.
    fn summary(&self) -> String {
        String::new()
    }
}

fn joined(parts: impl Iterator<Item = String>, separator: &str) -> String {
    Vec::from_iter(parts.filter(|part| !part.is_empty())).join(separator)
}

impl Language {
    pub(crate) fn list(self, items: &mut dyn Iterator<Item = String>) -> String {
        joined(items, self.get(phrase::SPOKEN_COMMA))
    }

    /// Ends each with a stop, unless it has one, so that a voice pauses there.
    pub(crate) fn sentences(self, parts: &[String]) -> String {
        let stopped = |part: &String| match part.trim() {
            part if part.is_empty() || part.ends_with(['.', '!', '?', '…', '。', '！', '？']) => {
                part.to_owned()
            }
            part => part.to_owned() + self.get(phrase::SPOKEN_STOP),
        };
        joined(parts.iter().map(stopped), " ")
    }

    pub(crate) fn place(self, cell: Cell) -> String {
        self.places(&[cell])
    }

    /// "row 1 column 2, 3; row 4 column 1". Neighbours in the list share their row.
    pub(crate) fn places(self, cells: &[Cell]) -> String {
        let (named, rest) = cells.split_at(cells.len().min(MOST_PLACES));
        let number = |index: u8| (usize::from(index) + 1).to_string();
        let rows = named.chunk_by(|one, next| one.row == next.row).map(|cells| {
            let columns = self.list(&mut cells.iter().map(|cell| number(cell.column)));
            self.fill(phrase::SPOKEN_PLACE, &[&number(cells[0].row), &columns])
        });
        let more = (!rest.is_empty()).then(|| self.fill(phrase::SPOKEN_MORE, &[&rest.len()]));
        joined(rows.chain(more), self.get(phrase::SPOKEN_SEMICOLON))
    }

    /// A phrase filled with places, or nothing if there are none.
    pub(crate) fn listing(self, said: Phrase, cells: &[Cell]) -> String {
        if cells.is_empty() { String::new() } else { self.fill(said, &[&self.places(cells)]) }
    }

    /// "row 1 column 2: wall".
    pub(crate) fn named(self, name: &str, what: &str) -> String {
        self.fill(phrase::SPOKEN_NAMED, &[&name, &what])
    }

    /// "Row 2: wall, 3 times floor, wall".
    pub(crate) fn row_of(self, board: &dyn Spoken, row: u8, columns: Range<u8>) -> String {
        let cells = Vec::from_iter(columns.map(|column| board.cell(Cell { column, row })));
        let mut runs = cells.chunk_by(String::eq).map(|run| match run {
            [one] => one.clone(),
            _ => self.fill(phrase::SPOKEN_TIMES, &[&run.len(), &run[0]]),
        });
        self.named(&self.fill(phrase::ROW, &[&(usize::from(row) + 1)]), &self.list(&mut runs))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_of_one_row_share_its_name_and_a_long_list_is_cut() {
        let cells = [(1, 0), (2, 0), (0, 3)].map(|(column, row)| Cell { column, row });
        assert_eq!(Language::English.places(&cells), "row 1 column 2, 3; row 4 column 1");
        assert_eq!(Language::Japanese.places(&cells[..1]), "1行目 2列目");
        let many = Vec::from_iter(Size { width: 10, height: 5 }.cells());
        assert!(Language::English.places(&many).ends_with("9, 10; and 10 more"));
    }

    #[test]
    fn each_sentence_ends_in_one_stop() {
        let parts = ["Go on", "", "Done!"].map(String::from);
        assert_eq!(Language::English.sentences(&parts), "Go on. Done!");
    }
}
