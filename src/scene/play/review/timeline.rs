//! The strip that a game is laid along: its tries, and a pin for each remark.

use std::ops::Range;

use crate::puzzle::critique::{Coverage, Fault};
use crate::scene::prelude::*;

/// From each end of the track to the first and the last step.
const MARGIN: i32 = 7;
/// A tap goes to a pin as near as this.
const SNAP: i32 = 8;

pub(super) struct Pin {
    pub(super) steps: Range<usize>,
    pub(super) fault: Fault,
}

impl Pin {
    /// Each kind has a shape as well as a colour.
    pub(super) fn look(&self) -> (Sprite, Colour) {
        match self.fault {
            Fault::Loss { .. } | Fault::Mistake { .. } => (sprite::PIN_LOSS, palette::RED),
            Fault::Detour(_) => (sprite::PIN_DETOUR, palette::GOLD),
            Fault::Guess => (sprite::PIN_GUESS, palette::SKY),
        }
    }
}

pub(super) struct Timeline {
    /// The steps of each. A restart is one more step, between two of them.
    tries: Vec<Range<usize>>,
    /// In the order that they were found.
    pub(super) pins: Vec<Pin>,
    /// `None` while the solver works.
    pub(super) coverage: Option<Coverage>,
}

impl Timeline {
    pub(super) fn new(lengths: impl Iterator<Item = usize>) -> Self {
        let tries = lengths.scan(0, |next, length| {
            let start = std::mem::replace(next, *next + length + 1);
            Some(start..start + length)
        });
        Self { tries: tries.collect(), pins: Vec::new(), coverage: None }
    }

    pub(super) fn starts(&self) -> Vec<usize> {
        self.tries.iter().map(|steps| steps.start).collect()
    }

    fn length(&self) -> usize {
        self.tries.last().map_or(0, |steps| steps.end).max(1)
    }

    fn pin_steps(&self) -> impl Iterator<Item = usize> {
        self.pins.iter().map(|pin| pin.steps.start)
    }

    pub(super) fn pin_from(&self, step: usize) -> Option<usize> {
        self.pin_steps().filter(|&at| at >= step).min()
    }

    pub(super) fn pin_before(&self, step: usize) -> Option<usize> {
        self.pin_steps().filter(|&at| at < step).max()
    }

    pub(super) fn pin_at(&self, step: usize) -> Option<&Pin> {
        self.pins.iter().find(|pin| pin.steps.start == step)
    }

    /// Which try so many steps come to, and how far into it.
    fn whereabouts(&self, played: usize) -> (usize, Range<usize>) {
        let index = self.tries.partition_point(|steps| steps.end < played);
        let steps = &self.tries[index];
        (index, played - steps.start..steps.len())
    }

    /// "Move 7/12", after the number of the try if there are several.
    pub(super) fn caption(&self, played: usize, language: Language) -> String {
        let (index, Range { start: done, end: all }) = self.whereabouts(played);
        match self.tries.len() {
            1 => language.fill(phrase::REVIEW_MOVE, &[&done, &all]),
            _ => language.fill(phrase::REVIEW_TRY, &[&(index + 1), &done, &all]),
        }
    }

    pub(super) fn verdict(&self, pin: &Pin, language: Language) -> String {
        let (said, figure) = match pin.fault {
            Fault::Loss { is_exact: true } => (phrase::REVIEW_LOSS, 0),
            Fault::Loss { is_exact: false } => (phrase::REVIEW_LOSS_OR_EARLIER, 0),
            Fault::Detour(cost) if cost.pushes > 0 => (phrase::REVIEW_DETOUR_PUSHES, cost.pushes),
            Fault::Detour(cost) => (phrase::REVIEW_DETOUR_MOVES, cost.moves),
            Fault::Mistake { is_mended: true } => {
                (phrase::REVIEW_MENDED, self.whereabouts(pin.steps.end).1.start as isize)
            }
            Fault::Mistake { is_mended: false } => (phrase::REVIEW_MISTAKE, 0),
            Fault::Guess => (phrase::REVIEW_GUESS, 0),
        };
        language.fill(said, &[&figure])
    }

    pub(super) fn summary(&self, language: Language) -> String {
        let said = match (self.coverage, self.pins.is_empty()) {
            (None, _) => phrase::REVIEW_WORKING,
            (Some(Coverage::Unsolvable), _) => phrase::CANNOT_BE_WON,
            (Some(Coverage::Whole), true) => phrase::REVIEW_FAULTLESS,
            (Some(Coverage::Whole), false) => phrase::REVIEW_MARKS,
            (Some(Coverage::Partial), true) => phrase::REVIEW_UNSETTLED,
            (Some(Coverage::Partial), false) => phrase::REVIEW_SOME_MARKS,
        };
        language.fill(said, &[&self.pins.len()])
    }

    /// How far along a track of this length a step lies.
    fn distance(&self, step: usize, length: i32) -> i32 {
        MARGIN + ((length - 2 * MARGIN) as f32 * step as f32 / self.length() as f32).round() as i32
    }

    pub(super) fn step_at(&self, point: Point, track: Rect, snaps: bool) -> usize {
        let Point { x, y } = point - track.corner();
        let (along, length) = if track.w > track.h { (x, track.w) } else { (y, track.h) };
        let gap = |&step: &usize| (self.distance(step, length) - along).abs();
        let pin = self.pin_steps().min_by_key(gap).filter(|step| snaps && gap(step) <= SNAP);
        let share = ((along - MARGIN) as f32 / (length - 2 * MARGIN) as f32).clamp(0.0, 1.0);
        pin.unwrap_or((share * self.length() as f32).round() as usize)
    }

    /// It runs along the longer side of `track`.
    pub(super) fn draw(&self, ui: &mut Surface, track: Rect, played: usize) {
        let length = track.w.max(track.h);
        // So much of the way, and so many pixels to the side of the middle.
        let part = |steps: Range<usize>, side: Range<i32>| {
            let [from, to] = [steps.start, steps.end].map(|step| self.distance(step, length));
            let (middle, long, wide) = (track.centre(), to - from, side.end - side.start);
            match track.w > track.h {
                true => Rect::new(track.x + from, middle.y + side.start, long, wide),
                false => Rect::new(middle.x + side.start, track.y + from, wide, long),
            }
        };
        ui.frame(sprite::WELL, track.inset(1, 1));
        // Green would claim too much of what is not settled.
        let is_settled = self.coverage == Some(Coverage::Whole);
        for steps in &self.tries {
            ui.fill(part(steps.clone(), 3..7).inset(-1, -1), palette::INK);
        }
        for steps in &self.tries {
            let colour = if is_settled { palette::GREEN } else { palette::STONE };
            ui.fill(part(steps.clone(), 3..7), colour);
        }
        // Thicker than the track, so that colour is not the only sign.
        self.pins.iter().for_each(|pin| ui.fill(part(pin.steps.clone(), 1..9), pin.look().1));
        let handle = part(played..played, -7..8).inset(-1, -1);
        ui.fill(handle.inset(-1, -1), palette::INK);
        ui.fill(handle, palette::WHITE);
        for pin in self.pins.iter().chain(self.pin_at(played)) {
            let step = pin.steps.start;
            ui.sprite_centred(pin.look().0, part(step..step, -3..-3).centre());
        }
    }
}
