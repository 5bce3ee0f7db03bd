//! Where a better solution parts from another and rejoins it, and what it saves there.

use std::ops::Range;

use super::fingerprint::Fingerprint;
use super::{Objective, Sokoban};
use crate::puzzle::{Direction, Puzzle};

/// Two stretches of moves that lead from one position to the same other, or both to the win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saving {
    pub old: Range<usize>,
    pub new: Range<usize>,
    /// Either may be negative, where it is the price of the other.
    pub moves: isize,
    pub pushes: isize,
}

impl Saving {
    fn and(self, later: Self) -> Self {
        Self {
            old: self.old.start..later.old.end,
            new: self.new.start..later.new.end,
            moves: self.moves + later.moves,
            pushes: self.pushes + later.pushes,
        }
    }
}

/// The crates, and the index of the keeper's cell.
type State = (Fingerprint, usize);

impl Sokoban {
    /// In order. They add up to the whole difference, if `new` is the better.
    pub fn savings(
        &self,
        old: &[Direction],
        new: &[Direction],
        objective: Objective,
    ) -> Vec<Saving> {
        let (old, new) = (self.states(old), self.states(new));
        let mut visits = Vec::from_iter(old.iter().map(|&(state, _)| state).zip(0..));
        visits.sort_unstable();
        let worth = |saving: &Saving| match objective {
            Objective::FewestPushes => (saving.pushes, saving.moves),
            _ => (saving.moves, saving.pushes),
        };
        let (mut savings, mut parted) = (Vec::<Saving>::new(), (0, 0));
        for (at, &(state, pushes)) in new.iter().enumerate().skip(1) {
            let next_visit = visits.partition_point(|&visit| visit <= (state, parted.0));
            let rejoined = match visits.get(next_visit) {
                _ if at + 1 == new.len() => old.len() - 1,
                Some(&(visited, index)) if visited == state => index,
                _ => continue,
            };
            let mut saving = Saving {
                old: parted.0..rejoined,
                new: parted.1..at,
                moves: (rejoined - parted.0) as isize - (at - parted.1) as isize,
                pushes: (old[rejoined].1 - old[parted.0].1) - (pushes - new[parted.1].1),
            };
            parted = (rejoined, at);
            // A stretch that costs more belongs with the saving that it pays for.
            while worth(&saving) != (0, 0)
                && let Some(earlier) = savings.pop_if(|it| worth(it).min(worth(&saving)) < (0, 0))
            {
                saving = earlier.and(saving);
            }
            savings.extend((worth(&saving) != (0, 0)).then_some(saving));
        }
        savings
    }

    /// At the start and after each move, with the pushes made by then.
    fn states(&self, moves: &[Direction]) -> Vec<(State, isize)> {
        let mut position = self.start();
        let mut pushes = self.pushes_among(&position, moves).into_iter().peekable();
        let mut layout = Fingerprint::of(self, &position);
        let mut states = vec![((layout, self.size.index(position.keeper)), 0)];
        for (index, &next) in moves.iter().enumerate() {
            if self.play(&mut position, next).is_err() {
                break;
            }
            if let Some((_, push)) = pushes.next_if(|&(at, _)| at == index) {
                layout = layout.after(push);
            }
            states.push(((layout, self.size.index(position.keeper)), position.pushes as isize));
        }
        states
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::sokoban::tests::{directions, parse};

    fn savings(old: &str, new: &str, objective: Objective) -> Vec<(Range<usize>, isize, isize)> {
        let level = parse("#       |        |@ $   . |        |#       ").unwrap();
        let (old, new) = (directions(old), directions(new));
        assert!([&old, &new].iter().all(|moves| level.is_won(&level.replay(moves).unwrap())));
        let savings = level.savings(&old, &new, objective).into_iter();
        savings.map(|saving| (saving.old, saving.moves, saving.pushes)).collect()
    }

    #[test]
    fn each_detour_is_a_saving_of_its_own() {
        let found = savings("urdrrlrrr", "rrrrr", Objective::FewestMoves);
        assert_eq!(found, [(0..3, 2, 0), (5..8, 2, 0)]);
        assert_eq!(savings("rrrrr", "rrrrr", Objective::FewestMoves), []);
    }

    #[test]
    fn pushes_are_counted_and_lines_may_end_apart() {
        let found = savings("rrdrulurrrurd", "rrrrr", Objective::FewestPushes);
        assert_eq!(found, [(2..13, 8, 2)]);
    }

    #[test]
    fn a_stretch_that_costs_more_is_counted_with_a_saving() {
        assert_eq!(savings("rrrlrlrrr", "urdrrrr", Objective::FewestMoves), [(0..8, 2, 0)]);
        assert_eq!(savings("ududrrrrr", "rrrlrrr", Objective::FewestMoves), [(0..8, 2, 0)]);
    }
}
