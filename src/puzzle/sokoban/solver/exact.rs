//! The search for a best solution. Only lost positions are pruned: putting a corral first could
//! cost moves.

use super::Objective;
use super::board::Spot;
use super::bound::Bound;
use super::budget::Result;
use super::cheapest::{Cheapest, Progress, Scope};
use super::course::Course;
use super::deadlock::Referee;
use super::haul::Haul;
use super::yard::Yard;
use crate::puzzle::work::Units;

pub struct Everywhere<'a> {
    course: &'a Course<'a>,
    referee: Referee<'a>,
    bound: Bound<'a>,
}

impl Scope for Everywhere<'_> {
    type Note = ();

    fn is_end(&self, yard: &Yard, _keeper: Spot, (): ()) -> bool {
        self.course.is_complete(yard)
    }

    async fn enter(
        &mut self,
        yard: &Yard<'_>,
        haul: Option<Haul>,
        (): (),
        is_known: bool,
    ) -> Result<bool> {
        Ok((is_known || !self.referee.is_lost(yard, haul).await?) && self.bound.set(yard).await)
    }

    fn estimate(&mut self, haul: Haul) -> Option<(u32, ())> {
        Some((self.bound.after(haul)?, ()))
    }
}

pub async fn begin<'a>(
    course: &'a Course<'a>,
    objective: Objective,
) -> Result<Cheapest<'a, Everywhere<'a>>> {
    let scope = Everywhere { course, referee: Referee::new(course), bound: Bound::new(course) };
    Cheapest::new(course, objective, scope, (&course.board.crates, course.board.keeper)).await
}

/// The pushes of a best solution. `None` proves that there is none.
pub async fn solve(course: &Course<'_>, objective: Objective) -> Result<Option<Vec<Haul>>> {
    let mut search = begin(course, objective).await?;
    let progress = search.run(Units::MAX).await;
    search.release().await;
    Ok(if let Progress::Found(pushes) = progress? { Some(pushes) } else { None })
}
