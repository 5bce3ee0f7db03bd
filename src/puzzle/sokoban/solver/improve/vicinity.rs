//! The positions near a stretch of a solution: those with only a few *strays*, crates that are not
//! where some stage of the stretch has one. Crates are not told apart, so one stray is enough to
//! move a whole trip to another time, with every goal between then filled by a different crate.
//!
//! Two strays already make too many positions. So a position is entered only if it brings something
//! new to its stage: a square for a stray, a gap or the keeper that few cheaper ones have had.

use crate::puzzle::sokoban::solver::board::{Spot, SpotMap};
use crate::puzzle::sokoban::solver::budget::Result;
use crate::puzzle::sokoban::solver::cheapest::Scope;
use crate::puzzle::sokoban::solver::course::Course;
use crate::puzzle::sokoban::solver::haul::Haul;
use crate::puzzle::sokoban::solver::pages::Pages;
use crate::puzzle::sokoban::solver::yard::Yard;

const MOST_STRAYS: usize = 4;

/// A bit for each of 64 stages in a row.
type Stages = u64;

#[derive(Clone, Copy)]
pub struct Breadth {
    /// At most [`MOST_STRAYS`].
    pub strays: u8,
    /// How many positions may share one novelty.
    pub repeats: u8,
}

/// The last stage from which a position has the fewest strays.
#[derive(Clone, Copy, Default)]
pub struct Bearing {
    stage: u16,
    strays: u8,
}

/// How many positions entered have had a square differ from their stage, and the keeper on it.
#[derive(Clone, Copy, Default)]
struct Uses {
    differing: u8,
    keeper: u8,
}

pub struct Vicinity<'a> {
    course: &'a Course<'a>,
    breadth: Breadth,
    /// The crates at each stage, from before the first push to after the last.
    layouts: Pages<Spot>,
    /// For each block of stages, those at which a square has a crate.
    filled: Vec<SpotMap<Stages>>,
    /// Where the keeper must end, unless the level is won there.
    last_keeper: Option<Spot>,
    /// By stage and then by strays. Made when first wanted.
    uses: Vec<Option<SpotMap<Uses>>>,
    /// For the position entered: each block near it, with the stages from which it has fewer than
    /// 0, 1, 2… strays.
    near: Vec<(usize, [Stages; MOST_STRAYS + 3])>,
}

impl<'a> Vicinity<'a> {
    /// `yard` holds the crates before `pushes`, and is left with them after.
    pub async fn new(
        course: &'a Course<'a>,
        yard: &mut Yard<'_>,
        pushes: &[Haul],
        breadth: Breadth,
    ) -> Result<Self> {
        let board = course.board;
        let (mut layouts, mut filled) = (Pages::new(board.crates.len()), Vec::new());
        for stage in 0..=pushes.len() {
            if stage % Stages::BITS as usize == 0 {
                board.budget.claim::<Stages>(board.spots())?;
                filled.push(SpotMap::new(board, 0));
            }
            let (block, bit) = locate(stage);
            yard.crates().iter().for_each(|&spot| filled[block][spot] |= bit);
            layouts.push(yard.crates(), &board.budget)?;
            pushes.get(stage).inspect(|push| yard.shift(push.from, push.to));
            board.budget.count(board.crates.len());
            board.budget.pause().await;
        }
        let last_keeper = pushes.last().map(|push| push.from).filter(|_| !course.is_complete(yard));
        let uses = vec![None; layouts.len() * usize::from(breadth.strays)];
        Ok(Self { course, breadth, layouts, filled, last_keeper, uses, near: Vec::new() })
    }

    /// The strays and the gaps.
    fn differences<'y>(
        layouts: &'y Pages<Spot>,
        filled: &'y [SpotMap<Stages>],
        yard: &'y Yard<'y>,
        Bearing { stage, .. }: Bearing,
    ) -> impl Iterator<Item = Spot> {
        yard.board.budget.count(4 + yard.crates().len());
        let (block, bit) = locate(stage.into());
        let strays = yard.crates().iter().filter(move |&&spot| filled[block][spot] & bit == 0);
        let gaps = layouts.row(stage.into()).iter().filter(|&&spot| !yard.is_blocked(spot));
        strays.chain(gaps).copied()
    }

    /// `None` on the stretch itself, where every position is entered.
    fn shelf(&self, Bearing { stage, strays }: Bearing) -> Option<usize> {
        let first = usize::from(stage) * usize::from(self.breadth.strays);
        Some(first + usize::from(strays).checked_sub(1)?)
    }
}

impl Scope for Vicinity<'_> {
    type Note = Bearing;

    fn is_end(&self, _yard: &Yard, keeper: Spot, Bearing { stage, strays }: Bearing) -> bool {
        (usize::from(stage) + 1, strays) == (self.layouts.len(), 0)
            && self.last_keeper.is_none_or(|last| last == keeper)
    }

    fn admits(&self, yard: &Yard, keeper: Spot, bearing: Bearing) -> bool {
        let Some(uses) = self.shelf(bearing).and_then(|shelf| self.uses[shelf].as_ref()) else {
            return true;
        };
        uses[keeper].keeper < self.breadth.repeats
            || Self::differences(&self.layouts, &self.filled, yard, bearing)
                .any(|spot| uses[spot].differing < self.breadth.repeats)
    }

    async fn enter(
        &mut self,
        yard: &Yard<'_>,
        _haul: Option<Haul>,
        bearing: Bearing,
        _is_known: bool,
    ) -> Result<bool> {
        let board = yard.board;
        if let Some(shelf) = self.shelf(bearing) {
            if self.uses[shelf].is_none() {
                board.budget.claim::<Uses>(board.spots())?;
            }
            let uses = self.uses[shelf].get_or_insert_with(|| SpotMap::new(board, Uses::default()));
            uses[yard.keeper()].keeper = uses[yard.keeper()].keeper.saturating_add(1);
            for spot in Self::differences(&self.layouts, &self.filled, yard, bearing) {
                uses[spot].differing = uses[spot].differing.saturating_add(1);
            }
        }
        // One push may mend a stray, so one more than the breadth is still near.
        let last = usize::from(self.breadth.strays) + 2;
        self.near.clear();
        for (block, filled) in self.filled.iter().enumerate() {
            let mut fewer = [Stages::MAX; MOST_STRAYS + 3];
            fewer[0] = 0;
            let mut crates = yard.crates().iter();
            while fewer[last] != 0
                && let Some(&spot) = crates.next()
            {
                for count in (1..=last).rev() {
                    fewer[count] = fewer[count] & filled[spot] | fewer[count - 1];
                }
            }
            board.budget.count((yard.crates().len() - crates.len()) * last / 4);
            self.near.extend((fewer[last] != 0).then_some((block, fewer)));
            board.budget.pause().await;
        }
        Ok(true)
    }

    fn estimate(&mut self, Haul { from, to, .. }: Haul) -> Option<(u32, Bearing)> {
        let last_block = locate(self.layouts.len() - 1);
        for strays in 0..=self.breadth.strays {
            self.course.board.budget.count(2 * self.near.len());
            for &(block, ref fewer) in self.near.iter().rev() {
                let (left, entered) = (self.filled[block][from], self.filled[block][to]);
                let count = usize::from(strays);
                let mut stages = fewer[count]
                    | fewer[count + 1] & (entered | !left)
                    | fewer[count + 2] & entered & !left;
                if block == last_block.0 {
                    stages &= last_block.1 | (last_block.1 - 1);
                }
                if let Some(last) = stages.checked_ilog2() {
                    let stage = (block as u32 * Stages::BITS + last) as u16;
                    return Some((0, Bearing { stage, strays }));
                }
            }
        }
        None
    }
}

/// A stage's block, and its bit there.
fn locate(stage: usize) -> (usize, Stages) {
    (stage / Stages::BITS as usize, 1 << (stage % Stages::BITS as usize))
}
