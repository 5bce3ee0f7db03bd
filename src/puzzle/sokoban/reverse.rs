//! Playing backwards from the solved position, and joining such a line to a forward one.
//!
//! A reversed level has its crates on the goals, and goals where the crates start. A move toward
//! a crate pulls it, so moves stay four directions and a walk never disturbs anything.

use super::fingerprint::Fingerprint;
use super::{Push, Sokoban, Square};
use crate::puzzle::{Cell, Direction, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gait {
    Push,
    /// `home` is where the keeper starts the forward game.
    Pull {
        home: Cell,
    },
}

impl Gait {
    /// The side of a crate from which the keeper moves it toward `heading`.
    pub(super) fn side(self, heading: Direction) -> Direction {
        if self == Self::Push { heading.opposite() } else { heading }
    }
}

impl Sokoban {
    /// Where a crate goes when the keeper makes a move toward it.
    pub fn heading(&self, toward: Direction) -> Direction {
        self.gait.side(toward).opposite()
    }

    /// Where the keeper starts the forward game, if this level is reversed.
    pub fn home(&self) -> Option<Cell> {
        if let Gait::Pull { home } = self.gait { Some(home) } else { None }
    }

    /// A cell to reverse the level from: one that has a crate to pull, if any has.
    pub fn first_origin(&self) -> Option<Cell> {
        let has_goal = |cell| self.square(cell).has_goal();
        let can_pull = |&cell: &Cell| {
            Direction::ALL.into_iter().any(|way| {
                self.floor_beside(cell, way).is_some_and(has_goal)
                    && self.floor_beside(cell, way.opposite()).is_some_and(|back| !has_goal(back))
            })
        };
        self.region().filter(|&cell| !has_goal(cell)).min_by_key(|cell| !can_pull(cell))
    }

    pub(super) fn pulled_from(&self, origin: Cell) -> Option<Self> {
        let is_free = |cell| self.is_inside(cell) && !self.square(cell).has_goal();
        if self.gait != Gait::Push || !self.size.contains(origin) || !is_free(origin) {
            return None;
        }
        let square = |cell| match self.square(cell) {
            drawn if !self.is_inside(cell) => drawn,
            drawn => Square::floor(cell == origin, drawn.has_goal(), drawn.has_crate()),
        };
        Some(Self {
            squares: self.size.cells().map(square).collect(),
            keeper: origin,
            gait: Gait::Pull { home: self.keeper },
            ..self.clone()
        })
    }

    /// A win that follows `forward` to a position on the `backward` line of `reversed`, and then
    /// pushes what that line pulled. Of several, the one with the fewest pushes.
    pub fn join(
        &self,
        forward: &[Direction],
        reversed: &Self,
        backward: &[Direction],
    ) -> Option<Vec<Direction>> {
        let (start, solved) = (self.start(), reversed.start());
        let (mut layout, mut layouts) = (Fingerprint::of(self, &solved), Vec::new());
        let mut pushes_home = Vec::new();
        for (_, pull) in reversed.pushes_among(&solved, backward) {
            let direction = pull.direction.opposite();
            pushes_home.push(Push { from: pull.to, to: pull.from, direction });
            layout = layout.after(pull);
            layouts.push((layout, pushes_home.len()));
        }
        pushes_home.reverse();
        layouts.sort_unstable();

        let mut stages = vec![(Fingerprint::of(self, &start), 0)];
        for (index, push) in self.pushes_among(&start, forward) {
            stages.push((stages[stages.len() - 1].0.after(push), index + 1));
        }
        let mut meetings = Vec::new();
        for (pushes, &(layout, moves)) in stages.iter().enumerate() {
            let from_first = &layouts[layouts.partition_point(|&(other, _)| other < layout)..];
            let alike = from_first.iter().take_while(|&&(other, _)| other == layout);
            meetings.extend(alike.map(|&(_, pulls)| (pushes + pulls, moves, pulls)));
        }
        meetings.sort_unstable();
        meetings.into_iter().find_map(|(_, moves, pulls)| {
            self.finished(&forward[..moves], &pushes_home[pushes_home.len() - pulls..])
        })
    }

    /// `None` if the keeper is cut off from the first of the pushes, or they do not win.
    fn finished(&self, opening: &[Direction], pushes: &[Push]) -> Option<Vec<Direction>> {
        let mut position = self.replay(opening).ok()?;
        let ending = self.moves_for(&position, pushes)?;
        // The rules refuse whatever follows a win.
        let legal = ending.into_iter().take_while(|&next| self.play(&mut position, next).is_ok());
        let moves = opening.iter().copied().chain(legal).collect();
        self.is_won(&position).then_some(moves)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::puzzle::Rng;
    use crate::puzzle::sokoban::tests::{directions, parse};

    fn column(column: u8) -> Cell {
        Cell { column, row: 0 }
    }

    fn picture(level: &Sokoban, moves: &str) -> String {
        let position = level.replay(&directions(moves)).unwrap();
        level.size.cells().map(|cell| level.square_in(&position, cell).symbol()).collect()
    }

    #[test]
    fn a_move_toward_a_crate_pulls_it_while_there_is_room_and_never_wins() {
        let reversed = parse("#@$ .#").unwrap().reversed(column(3)).unwrap();
        let pictures = ["", "l", "r", "rr"].map(|moves| picture(&reversed, moves));
        assert_eq!(pictures, ["# .@$#", "# + $#", "# +$ #", "#@*  #"]);
        assert!(!reversed.is_won(&reversed.replay(&directions("rr")).unwrap()));
        assert!(reversed.replay(&directions("rrr")).is_err());
    }

    #[test]
    fn the_keeper_starts_on_any_free_floor_of_the_solved_level() {
        let level = parse("#@$. # #").unwrap();
        let origins = (0..9).filter(|&at| level.reversed(column(at)).is_some());
        assert_eq!(Vec::from_iter(origins), [1, 2, 4]);
        assert_eq!(level.first_origin(), Some(column(2)));
    }

    #[test]
    fn lines_meet_anywhere_along_either_but_only_with_the_keeper_on_the_same_side() {
        let join = |text: &str, forward, origin, backward| {
            let level = parse(text).unwrap();
            let reversed = level.reversed(column(origin)).unwrap();
            level.join(&directions(forward), &reversed, &directions(backward))
        };
        let (hall, whole) = ("#@$   .#", Some(directions("rrrr")));
        assert_eq!(join(hall, "r", 5, "rr"), None);
        assert_eq!(join(hall, "rrl", 5, "rr"), whole);
        assert_eq!(join(hall, "", 5, "rrrr"), whole);
        assert_eq!(join("#. $ @#", "", 2, "ll"), Some(directions("lll")));
        assert_eq!(join("#.@$  #", "", 2, "ll"), None);
    }

    #[test]
    fn random_lines_join_exactly_when_they_share_a_position() {
        let level = parse("#  . | @$  |# $.#|    #").unwrap();
        let (rng, mut joined) = (&mut Rng::seed_from_u64(1), 0);
        let wander = |level: &Sokoban, rng: &mut Rng| {
            let (mut moves, mut positions) = (Vec::new(), vec![level.start()]);
            for _ in 0..30 {
                let next = *Direction::ALL.choose(rng).unwrap();
                let mut position = positions[moves.len()].clone();
                if level.play(&mut position, next).is_ok() && !level.is_won(&position) {
                    moves.push(next);
                    positions.push(position);
                }
            }
            (moves, positions)
        };
        for _ in 0..2_000 {
            let origin = *Vec::from_iter(level.region()).choose(rng).unwrap();
            let Some(reversed) = level.reversed(origin) else { continue };
            let ((forward, ahead), (backward, behind)) =
                (wander(&level, rng), wander(&reversed, rng));
            let meet = ahead.iter().any(|one| {
                let mut others = behind.iter().filter(|other| other.crates == one.crates);
                others.any(|other| level.walk(one, other.keeper).is_some())
            });
            let win = level.join(&forward, &reversed, &backward);
            assert_eq!(win.is_some(), meet, "{forward:?} {origin:?} {backward:?}");
            joined += usize::from(meet);
            assert!(win.is_none_or(|moves| level.is_won(&level.replay(&moves).unwrap())));
        }
        assert!(joined > 10, "only {joined} joined");
    }
}
