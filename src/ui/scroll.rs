//! How far a column is scrolled: by a drag and the fling that follows it, or by its bar.

use std::ops::Range;

use super::Env;
use super::geometry::Rect;
use super::motion::{Tween, ease_out};

const FLING_MS: u64 = 1_100;
/// A fling takes its speed from this much of the end of a drag.
const TRAIL_MS: u64 = 100;
/// In interface pixels a millisecond.
const FLING_SPEEDS: Range<f32> = 0.15..6.0;
const LEAST_THUMB: i32 = 20;

/// A column that scrolls, as it was laid out.
#[derive(Clone, Copy)]
pub(super) struct Scroller {
    pub(super) area: Rect,
    /// How much of the column does not fit in the area.
    pub(super) range: i32,
    /// Where its scroll bar can be held.
    pub(super) bar: Rect,
}

impl Scroller {
    pub(super) fn thumb(self, offset: i32) -> Rect {
        let Self { area, range, bar } = self;
        let h = scaled(bar.h, area.h, area.h + range).max(LEAST_THUMB);
        Rect { y: bar.y + scaled(bar.h - h, offset, range), h, ..bar }
    }

    /// The offset that puts the top of the thumb at `y`.
    pub(super) fn offset_at(self, y: i32) -> i32 {
        let travel = (self.bar.h - self.thumb(0).h).max(0);
        scaled(self.range, (y - self.bar.y).clamp(0, travel), travel)
    }
}

/// In 64 bits, since a column may be millions of pixels long.
fn scaled(length: i32, part: i32, whole: i32) -> i32 {
    (i64::from(length) * i64::from(part) / i64::from(whole.max(1))) as i32
}

#[derive(Default)]
pub(super) struct Scroll {
    offset: i32,
    /// The latest times and offsets of the drag under way.
    trail: Vec<(u64, i32)>,
    fling: Option<Fling>,
}

struct Fling {
    from: i32,
    distance: f32,
    range: i32,
    tween: Tween,
}

impl Scroll {
    pub(super) fn at(offset: i32) -> Self {
        Self { offset, ..Self::default() }
    }

    pub(super) fn offset(&self) -> i32 {
        self.offset
    }

    pub(super) fn is_flying(&self) -> bool {
        self.fling.is_some()
    }

    pub(super) fn stop(&mut self) {
        self.fling = None;
        self.trail.clear();
    }

    pub(super) fn jump(&mut self, offset: i32, scroller: Scroller) {
        self.stop();
        self.offset = offset.clamp(0, scroller.range);
    }

    pub(super) fn drag(&mut self, offset: i32, scroller: Scroller, env: &Env) {
        self.offset = offset.clamp(0, scroller.range);
        self.trail.retain(|&(time, _)| env.now - time <= TRAIL_MS);
        self.trail.push((env.now, self.offset));
    }

    /// Ends a drag, and carries on at its speed.
    pub(super) fn release(&mut self, Scroller { range, .. }: Scroller, env: &Env) {
        let is_recent = |&(time, _): &(u64, i32)| (1..=TRAIL_MS).contains(&(env.now - time));
        let Some((time, offset)) = self.trail.drain(..).find(is_recent) else { return };
        let speed = (self.offset - offset) as f32 / (env.now - time) as f32;
        if speed.abs() >= FLING_SPEEDS.start && !env.reduced_motion {
            // `ease_out` starts at three times its mean speed.
            let distance = speed.clamp(-FLING_SPEEDS.end, FLING_SPEEDS.end) * FLING_MS as f32 / 3.0;
            let tween = Tween::start(env, FLING_MS);
            self.fling = Some(Fling { from: self.offset, distance, range, tween });
        }
    }

    pub(super) fn fly(&mut self, env: &Env) {
        let Some(Fling { from, distance, range, tween }) = self.fling else { return };
        let wanted = from + (distance * ease_out(tween.progress(env))) as i32;
        self.offset = wanted.clamp(0, range);
        if self.offset != wanted || !tween.is_running(env) {
            self.fling = None;
        }
    }
}
