//! Sokoban in words: what surrounds the keeper, and where the crates and goals are.

use super::Warehouse;
use super::advice::Advice;
use crate::puzzle::sokoban::Square;
use crate::scene::play::SessionOf;
use crate::scene::prelude::*;

/// By [`Direction`].
const WAYS: [Phrase; 4] =
    [phrase::SPOKEN_LEFT, phrase::SPOKEN_UP, phrase::SPOKEN_RIGHT, phrase::SPOKEN_DOWN];

pub(super) struct Words<'a> {
    pub(super) board: &'a Warehouse,
    pub(super) game: &'a SessionOf<Warehouse>,
    pub(super) language: Language,
}

/// "2 up, 1 left".
pub(super) fn tell_steps(steps: &[Direction], language: Language) -> String {
    let run = |run: &[Direction]| {
        language.fill(phrase::SPOKEN_STEPS, &[&run.len(), &language.get(WAYS[run[0] as usize])])
    };
    language.list(&mut steps.chunk_by(Direction::eq).map(run))
}

impl Words<'_> {
    fn square(&self, cell: Cell) -> Square {
        self.game.level().square_in(self.game.position(), cell)
    }

    fn cells_with(&self, is_wanted: fn(Square) -> bool) -> Vec<Cell> {
        self.size().cells().filter(|&cell| is_wanted(self.square(cell))).collect()
    }

    /// What lies that way, and behind it if it is a crate.
    fn glance(&self, from: Cell, way: Direction) -> Option<String> {
        let (near, language) = (self.size().neighbour(from, way)?, self.language);
        let far = self.size().neighbour(near, way).filter(|_| self.square(near).has_crate());
        let seen = match far {
            Some(far) => language.fill(phrase::SPOKEN_THEN, &[&self.cell(near), &self.cell(far)]),
            None => self.cell(near),
        };
        Some(language.fill(phrase::SPOKEN_THAT_WAY, &[&language.get(WAYS[way as usize]), &seen]))
    }
}

impl Spoken for Words<'_> {
    fn size(&self) -> Size {
        self.game.level().size()
    }

    fn cell(&self, cell: Cell) -> String {
        let name = match self.square(cell) {
            Square::Wall => phrase::SPOKEN_WALL,
            Square::Floor if !self.game.level().is_inside(cell) => phrase::SPOKEN_OUTSIDE,
            Square::Floor => phrase::SPOKEN_FLOOR,
            Square::Goal => phrase::SPOKEN_GOAL,
            Square::Crate => phrase::SPOKEN_CRATE,
            Square::CrateOnGoal => phrase::SPOKEN_CRATE_ON_GOAL,
            Square::Keeper => phrase::SPOKEN_KEEPER,
            Square::KeeperOnGoal => phrase::SPOKEN_KEEPER_ON_GOAL,
        };
        self.language.get(name).to_owned()
    }

    fn cursor(&self) -> (Cell, String) {
        let (keeper, language) = (self.game.position().keeper(), self.language);
        let cell = self.board.aim.cursor.unwrap_or(keeper);
        let around = Direction::ALL.into_iter().filter(|_| cell == keeper);
        let around = language.list(&mut around.filter_map(|way| self.glance(cell, way)));
        let here = language.named(&language.place(cell), &self.cell(cell));
        (cell, language.sentences(&[here, around]))
    }

    fn progress(&self) -> String {
        let home = self.cells_with(|square| square == Square::CrateOnGoal).len();
        self.language.fill(phrase::SPOKEN_HOME, &[&home, &self.cells_with(Square::has_crate).len()])
    }

    fn advice(&self) -> String {
        let language = self.language;
        match self.board.adviser.advice() {
            Some(Advice::WhichCrate(leg)) => {
                language.listing(phrase::SPOKEN_CRATES, &[leg.start()])
            }
            Some(Advice::WhereTo(leg)) => {
                let pushes = Vec::from_iter(leg.pushes().iter().map(|push| push.direction));
                let [start, end] = [leg.start(), leg.end()].map(|cell| language.place(cell));
                language.fill(phrase::SPOKEN_LEG, &[&start, &tell_steps(&pushes, language), &end])
            }
            _ => String::new(),
        }
    }

    fn summary(&self) -> String {
        let listing = |said, is_wanted| self.language.listing(said, &self.cells_with(is_wanted));
        self.language.sentences(&[
            listing(phrase::SPOKEN_KEEPER_AT, Square::has_keeper),
            listing(phrase::SPOKEN_CRATES, Square::has_crate),
            listing(phrase::SPOKEN_GOALS, Square::has_goal),
        ])
    }
}
