//! How a challenge's figures and its outcome are told.

use crate::catalog::{Challenge, Figure, Outcome, Score};
use crate::scene::prelude::*;

/// In interface pixels, so that a verdict takes one line.
const LONGEST_NAME: i32 = 60;
const NARROWEST_MESSAGE: i32 = 172;
/// Less room than this would show only an ellipsis.
const SHORTEST_NAME: i32 = 24;
const GAP: i32 = 3;

pub(super) fn name(rival: &Challenge, language: Language) -> &str {
    rival.name.as_deref().unwrap_or(language.get(phrase::RIVAL))
}

pub(super) fn figure(figure: Figure, language: Language) -> String {
    match figure {
        Figure::Moves(1) => language.get(phrase::FIGURE_MOVE).to_owned(),
        Figure::Moves(count) => language.fill(phrase::FIGURE_MOVES, &[&count]),
        Figure::Pushes(1) => language.get(phrase::FIGURE_PUSH).to_owned(),
        Figure::Pushes(count) => language.fill(phrase::FIGURE_PUSHES, &[&count]),
        Figure::Ms(ms) => clock(ms, Precision::Tenths),
    }
}

pub(super) fn figures(score: Score, language: Language) -> String {
    Vec::from_iter(score.figures().map(|it| figure(it, language))).join(" · ")
}

/// The words that go with a link.
pub(super) fn dare(kind: Kind, score: Score, language: Language) -> String {
    let said = if score.assisted { phrase::POST_DARE_ASSISTED } else { phrase::POST_DARE };
    language.fill(said, &[&language.get(kind.title()), &figures(score, language)])
}

pub(super) fn verdict(own: Score, rival: &Challenge, language: Language) -> String {
    let said = match own.against(rival.feat.score) {
        Outcome::Won => phrase::CHALLENGE_WON,
        Outcome::WonUnaided => phrase::CHALLENGE_WON_UNAIDED,
        Outcome::Drawn => phrase::CHALLENGE_DRAWN,
        Outcome::Lost => phrase::CHALLENGE_LOST,
        Outcome::LostAided => phrase::CHALLENGE_LOST_AIDED,
    };
    let room = NARROWEST_MESSAGE - 1 - Face::Text.width(&language.fill(said, &[&""]));
    language.fill(said, &[&shortened(name(rival, language), room.min(LONGEST_NAME))])
}

pub(super) fn tallies(score: Score) -> Vec<(Sprite, String)> {
    let tally = |figure| match figure {
        Figure::Moves(count) => (icon::STEPS, count.to_string()),
        Figure::Pushes(count) => (icon::PUSH, count.to_string()),
        Figure::Ms(ms) => (icon::FLAG, clock(ms, Precision::Tenths)),
    };
    score.figures().map(tally).collect()
}

/// A name and tallies in the middle of a row. The name makes way first, and then the last tally.
pub(super) fn draw_row(
    ui: &mut Surface,
    row: Rect,
    name: &str,
    colour: Colour,
    mut tallies: &[(Sprite, String)],
) {
    let width = |tallies: &[(Sprite, String)]| {
        tallies.iter().map(|(_, text)| tally_width(text) + GAP).sum::<i32>() - GAP
    };
    while let [rest @ .., _] = tallies
        && width(tallies) > row.w
    {
        tallies = rest;
    }
    let room = row.w - width(tallies) - 2 * GAP;
    let name = if room >= SHORTEST_NAME { shortened(name, room) } else { String::new() };
    let name_width = if name.is_empty() { 0 } else { Face::Text.width(&name) + 2 * GAP };
    let mut row = row.centred(name_width + width(tallies), row.h);
    ui.line(name, row.cut_left(name_width), Align::Left, colour);
    for (icon, text) in tallies {
        ui.tally(*icon, text, row.cut_left(tally_width(text) + GAP));
    }
}
