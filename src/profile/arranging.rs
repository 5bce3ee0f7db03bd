//! The names and the order in a pack of the player's own, and how two editions of them meet.

use super::pack::joined;
use super::rows::Row;
use super::{ImportedPack, PackId};

impl ImportedPack {
    /// One level under this number, to be added to the pack with this id.
    pub(super) fn of_row(id: PackId, title: Option<&str>, row: &Row, index: usize) -> Self {
        let text = format!("{}{row}\n", "\n".repeat(index));
        Self::new(Some(id), title.map(str::to_owned), None, text)
    }

    pub(super) fn row(&self, code: &str) -> Option<Row<'_>> {
        self.rows().find(|row| row.code == code)
    }

    fn rebuilt<'a>(&self, title: Option<&str>, rows: impl Iterator<Item = Row<'a>>) -> Self {
        let [title, author] = [title, self.author()].map(|it| it.map(str::to_owned));
        Self::new(Some(self.id()), title, author, joined(rows))
    }

    pub(super) fn renamed(&self, title: Option<&str>) -> Self {
        self.rebuilt(title, self.rows())
    }

    /// `label` is an index into [`Row::labels`].
    pub(super) fn relabelled(&self, code: &str, label: usize, text: &str) -> Self {
        let rows = self.rows().map(|mut row| {
            if row.code == code {
                row.labels[label] = text;
            }
            row
        });
        self.rebuilt(self.title(), rows)
    }

    /// With a level at another position, and no gaps left between the numbers.
    pub(super) fn reordered(&self, code: &str, position: usize) -> Self {
        let mut rows: Vec<_> =
            self.rows().filter(|row| !row.code.is_empty() && row.code != code).collect();
        if let Some(row) = self.row(code) {
            rows.insert(position.min(rows.len()), row);
        }
        self.rebuilt(self.title(), rows.into_iter())
    }

    /// With every name that `present` has in place of its own.
    pub(super) fn named_as(&self, present: &Self) -> Self {
        let known = present.rows_by_code();
        let rows = self.rows().map(|row| match known.get(row.code) {
            Some(named) => Row { labels: named.clone().over(Some(&row)).labels, ..row },
            None => row,
        });
        self.rebuilt(present.title().or(self.title()), rows)
    }

    /// Each name, and the order, as in `own` if that has changed since `before`, or else as stored.
    pub(super) fn arranged_by_both(&self, own: &Self, before: &Self, stored: &Self) -> Self {
        fn latest<T: PartialEq>([own, before, stored]: [T; 3]) -> T {
            if own == before { stored } else { own }
        }
        let editions = [own, before, stored];
        let [now, then, theirs] = editions.map(Self::rows_by_code);
        let mut rows: Vec<_> = self.rows().collect();
        for row in &mut rows {
            if let [Some(now), Some(then), Some(theirs)] =
                [&now, &then, &theirs].map(|rows| rows.get(row.code))
            {
                row.labels = std::array::from_fn(|label| {
                    latest([now, then, theirs].map(|row| row.labels[label]))
                });
            }
        }
        let is_lasting = |code: &&str| now.contains_key(code) && then.contains_key(code);
        if own.codes().filter(is_lasting).ne(before.codes().filter(is_lasting)) {
            let (mut known, others): (Vec<_>, Vec<_>) = (rows.into_iter())
                .filter(|row| !row.code.is_empty())
                .partition(|row| now.contains_key(row.code));
            let take = |code| Some(known.remove(known.iter().position(|row| row.code == code)?));
            rows = own.codes().filter_map(take).chain(others).collect();
        }
        self.rebuilt(latest(editions.map(Self::title)), rows.into_iter())
    }
}
