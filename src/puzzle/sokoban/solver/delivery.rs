//! Taking each crate straight to a goal. A step of any search floods the whole floor, so on a huge
//! level even the plainest solution would take seconds to find.

use super::course::Course;
use super::haul::{Haul, Hauler};
use super::yard::Yard;

/// The pushes of a solution, if the loose crates can be delivered one by one, each to its nearest
/// empty goal.
pub async fn deliver(course: &Course<'_>) -> Option<Vec<Haul>> {
    let board = course.board;
    let (mut yard, mut hauler) = (Yard::new(board), Hauler::new(board));
    yard.load(&board.crates, board.keeper);
    let mut pushes = Vec::new();
    for &from in board.crates.iter().filter(|&&spot| !course.is_target(spot)) {
        hauler.survey(&yard);
        hauler.haul(&yard, &course.lanes, from).await;
        let goal = hauler.stops().iter().find(|stop| course.is_target(stop.spot))?;
        let done = pushes.len();
        pushes.extend(hauler.steps_back(goal));
        pushes[done..].reverse();
        yard.shift(from, goal.spot);
        yard.flood(board.ahead(goal.spot, goal.side));
    }
    (!pushes.is_empty()).then_some(pushes)
}
