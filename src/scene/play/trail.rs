//! Moves drawn over a position: the player's own dotted, and better ones solid.

use crate::scene::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Trail {
    Solid,
    Dotted,
}

impl Trail {
    /// Through some points. The two kinds keep to opposite sides, so neither hides the other.
    pub(crate) fn draw(self, canvas: &mut Canvas, points: &[Point], width: i32) {
        let is_solid = self == Self::Solid;
        let aside = if is_solid { -width } else { width };
        let dot = |at: Point| Rect::at(at, 0, 0).centred(width, width).shifted(aside, aside);
        let mut marks = Vec::new();
        for (&from, &to) in points.iter().zip(points.iter().skip(1)) {
            let Point { x, y } = to - from;
            let length = x.abs().max(y.abs());
            if is_solid && x * y == 0 {
                let corner = dot(Point::new(from.x.min(to.x), from.y.min(to.y))).corner();
                marks.push(Rect::at(corner, width + x.abs(), width + y.abs()));
                continue;
            }
            let count = if is_solid { length } else { (length * 3 / (8 * width)).max(1) };
            let share = |index| index as f32 / count as f32;
            marks.extend((1..=count).map(|index| dot(from.toward(to, share(index)))));
        }
        // The end is heavier, which shows the way that it runs.
        let grow = (width + 1) / 2;
        let end = points.last().filter(|&end| points.len() == 1 || points.first() != Some(end));
        marks.extend(end.map(|&end| dot(end).inset(-grow, -grow)));
        // Every rim goes first, or it would cut the stretch before it.
        marks.iter().for_each(|mark| canvas.fill(mark.inset(-grow, -grow), palette::INK));
        let colour = if is_solid { palette::LIME } else { palette::CORAL };
        marks.into_iter().for_each(|mark| canvas.fill(mark, colour));
    }

    /// Round a place.
    pub(crate) fn ring(self, canvas: &mut Canvas, place: Rect, width: i32) {
        let back = if self == Self::Solid { width } else { -width };
        let place = place.inset(back.max(0) * 2, back.max(0) * 2).shifted(back, back);
        let (near, far) = (place.corner(), Point::new(place.right(), place.bottom()));
        let corners = [near, Point::new(far.x, near.y), far, Point::new(near.x, far.y), near];
        self.draw(canvas, &corners, width);
    }
}
